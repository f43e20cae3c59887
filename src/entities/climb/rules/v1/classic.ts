import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { PAGE_HEIGHT, perTick, secondsToTicks } from '../../../../engine/sim/units.ts';
import { patrol } from '../../behaviours/patrols.ts';
import type { Rise } from '../../rise.ts';
import type { ClimbRules } from '../climb-rules.ts';

const PLATFORM = { width: 120, height: 30 };
const MONSTER = { hits: 1, inset: 0 };
const steady = (speed: number, ticks: number): Rise => ({
  height: speed * ticks,
  ticks,
  easeIn: 0,
  easeOut: 0,
});
const boost = (speed: number): Rise => steady(speed, 96);

export const CLASSIC_1 = deepFreeze<ClimbRules>({
  mode: 'classic',
  version: 1,
  players: 1,
  startSpacing: 0,
  cameraLine: PAGE_HEIGHT / 2,
  hopper: {
    width: 80,
    height: 80,
    hearts: 3,
    steerSpeed: perTick(800),
    steerGrip: Infinity,
    gravity: Infinity,
    fallSpeed: 5,
    jump: steady(5, 64),
    feetWidth: 80,
    ledgeSnap: 0,
    hurtBox: { width: 80, height: 80 },
  },
  bullet: { width: 20, height: 20, speed: perTick(1000), reloadTicks: secondsToTicks(1 / 5) },

  plainPlatform: { ...PLATFORM, variant: 'normal', bears: 'always' },
  specialPlatforms: [
    { ...PLATFORM, variant: 'broken', bears: 'never', fromHeight: 0, interval: 1000, chance: 0.08 },
    {
      ...PLATFORM,
      variant: 'moving',
      bears: 'always',
      behaviours: [patrol({ speed: perTick(100) })],
      fromHeight: 6000,
      interval: 3000,
      chance: 0.06,
    },
    { ...PLATFORM, variant: 'disappearing', bears: 'once', fromHeight: 9000, interval: 5000, chance: 0.05 },
  ],

  items: [
    {
      variant: 'spring',
      width: 40,
      height: 25,
      fromHeight: 3000,
      weight: 5,
      takenBy: 'feet',
      rise: boost(10),
    },
    {
      variant: 'trampoline',
      width: 72,
      height: 36,
      fromHeight: 6000,
      weight: 3,
      takenBy: 'feet',
      rise: boost(20),
    },
    {
      variant: 'propeller-hat',
      width: 64,
      height: 40,
      fromHeight: 9000,
      weight: 2,
      takenBy: 'body',
      rise: boost(40),
    },
    {
      variant: 'jetpack',
      width: 50,
      height: 72,
      fromHeight: 12000,
      weight: 1,
      takenBy: 'body',
      rise: boost(80),
    },
  ],

  monsters: [
    { ...MONSTER, variant: 'scribble', width: 140, height: 104, fromHeight: 2000 },
    { ...MONSTER, variant: 'blot', width: 150, height: 80, fromHeight: 6000 },
    { ...MONSTER, variant: 'snapper', width: 132, height: 96, fromHeight: 9000 },
    { ...MONSTER, variant: 'moth', width: 156, height: 92, fromHeight: 12000 },
  ],
  hazards: [],
  chapters: [{ name: 'notebook', fromHeight: 0 }],
  maxWindChange: 0,

  course: {
    startHeight: 150,
    gapLimits: { min: 60, max: 210 },
    startGaps: { min: 60, max: 130 },
    finalGaps: { min: 130, max: 210 },
    finalHeight: 40_000,
    headroom: 12,
    lookahead: 0,
    items: { chances: [{ fromHeight: 0, chance: 0.25 }], perPage: 2 },
    monsters: {
      chances: [
        { fromHeight: 0, chance: 0.08 },
        { fromHeight: 9000, chance: 0.12 },
      ],
      perPage: 2,
    },
  },
});
