import { approach, clamp } from '../../../../../../engine/sim/scalar.ts';
import { perTick, secondsToTicks } from '../../../../../../engine/sim/units.ts';
import type { Vec } from '../../../../../../engine/sim/vec.ts';
import type { CourseBehaviour } from '../../../../behaviours/course-behaviour.ts';
import { onPage } from '../../../../patrol.ts';
import type { Platform } from '../../../../platform.ts';
import type { SpecialPlatformRules } from '../../../climb-rules.ts';
import { PLAIN } from '../../rows.ts';

interface Drift {
  /** Null until a landing sets it loose. */
  home: Vec | null;
  speed: number;
  /** How much of its way it has gone, from 0 to 1. */
  share: number;
}

/** Pixels a tick, each tick. */
const PICK_UP = 1 / 8;

/** A landing sets it loose. It goes `way` pixels up with the wind, bursts, and comes back where it was. */
const drifts = (way: number, speed: number): CourseBehaviour<Platform, Drift> => ({
  name: 'drifts',
  createState: () => ({ home: null, speed: 0, share: 0 }),
  landedOn({ x, y }, _hopper, _world, drift) {
    drift.home ??= { x, y };
  },
  tick(platform, { wind }, drift) {
    if (!drift.home) return;
    const { min, max } = onPage(platform.width);
    drift.speed = approach(drift.speed, speed, PICK_UP);
    platform.x = clamp(platform.x + wind, min, max);
    platform.y = approach(platform.y, drift.home.y + way, drift.speed);
    drift.share = (platform.y - drift.home.y) / way;
  },
  lateTick(platform, world, { home }) {
    if (!home || (platform.y !== home.y + way && platform.y > world.cameraY)) return;
    world.report(platform, { type: 'platform-burst' });
    platform.gone = true;
    platform.x = home.x;
    platform.y = home.y;
    platform.beginTick();
  },
});

const SINKS = drifts(-200, perTick(85));

/** How near a cloud or a balloon is to bursting, from 0 to 1. */
export const driftShare = ({ behaviours }: Platform): number => behaviours.stateOf(SINKS)?.share ?? 0;

const LOOSE = { ...PLAIN, returnTicks: secondsToTicks(0.25), fromHeight: 0, interval: 1500 };

export const CLOUD: SpecialPlatformRules = {
  ...LOOSE,
  variant: 'cloud',
  width: 136,
  behaviours: [SINKS],
  chance: 0.26,
  finalChance: 0.28,
};

export const BALLOON: SpecialPlatformRules = {
  ...LOOSE,
  variant: 'balloon',
  width: 104,
  behaviours: [drifts(640, perTick(340))],
  chance: 0.12,
};
