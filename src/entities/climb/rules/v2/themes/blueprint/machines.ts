// The platforms of the blueprint. Speeds are pixels a tick.
import { clamp } from '../../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick } from '../../../../../../engine/sim/units.ts';
import type { Vec } from '../../../../../../engine/sim/vec.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import { followsPaths } from '../../../../behaviours/patrols.ts';
import { onPage } from '../../../../patrol.ts';
import type { Platform } from '../../../../platform.ts';
import type { SpecialPlatformRules } from '../../../climb-rules.ts';
import { PLAIN } from '../../rows.ts';

const BELT_SPEED = perTick(380);
const GEAR_RADIUS = 60;
/** On average, along each axis. */
const GEAR_SPEED = perTick(80);

/** 1 where most of the page lies to the right, and otherwise -1. */
export const inward = ({ x }: Pick<Vec, 'x'>): number => (x <= PAGE_WIDTH / 2 ? 1 : -1);

const carry: CourseBehaviour<Platform> = {
  name: 'carry',
  landedOn: (belt, hopper) => hopper.push(inward(belt) * BELT_SPEED),
};

/** Two swings, a quarter of a turn apart, make a circle. Its lowest point is where it was laid. */
const turn: CourseBehaviour<Platform> = {
  name: 'turn',
  ...followsPaths,
  laid(gear, { speedFactor }) {
    const { min, max } = onPage(gear.width + 2 * GEAR_RADIUS);
    const [x, y] = [clamp(gear.x, min, max), gear.y];
    const velocity = GEAR_SPEED * speedFactor;
    const swing = { velocity, swings: true };
    gear.patrol = {
      ...swing,
      min: x - GEAR_RADIUS,
      max: x + GEAR_RADIUS,
      start: x,
      velocity: inward(gear) * velocity,
    };
    gear.lift = { ...swing, min: y, max: y + 2 * GEAR_RADIUS, start: y };
  },
};

/** Where a switch will be after the next landing on another platform. */
export const otherSocket = ({ x, patrol }: Platform): number => (patrol ? patrol.min + patrol.max - x : x);

/** It has two sockets, half a page apart. A landing on it leaves it in place, so there is always a way back. */
const shuttle: CourseBehaviour<Platform, { landings: number | null }> = {
  name: 'shuttle',
  createState: () => ({ landings: null }),
  laid(platform) {
    const { x, width } = platform;
    const { min, max } = onPage(width);
    const other = clamp(x + (inward(platform) * PAGE_WIDTH) / 2, min, max);
    platform.patrol = { min: Math.min(x, other), max: Math.max(x, other), start: x, velocity: 0 };
  },
  tick(platform, { landings }, state) {
    if (landings !== (state.landings ?? landings)) platform.previousX = platform.x = otherSocket(platform);
    state.landings = landings;
  },
  landedOn(_, __, { landings }, state) {
    state.landings = landings;
  },
};

const MACHINE = { ...PLAIN, fromHeight: 0, interval: 1800 };

export const MACHINES: readonly SpecialPlatformRules[] = [
  { ...MACHINE, variant: 'switch', behaviours: [shuttle], interval: 900, chance: 0.18, finalChance: 0.24 },
  { ...MACHINE, variant: 'belt', width: 170, behaviours: [carry], chance: 0.12, finalChance: 0.14 },
  { ...MACHINE, variant: 'gear', behaviours: [turn], chance: 0.08, finalChance: 0.1 },
];
