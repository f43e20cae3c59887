import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { perTick, secondsToTicks } from '../../../../engine/sim/units.ts';
import { fuse } from '../../behaviours/fuse.ts';
import { lift, patrol } from '../../behaviours/patrols.ts';
import { grace, HEART, shield, springShoes } from '../../effects/hopper-effects.ts';
import { arc } from '../../rise.ts';
import { ARCADE_PATTERNS } from './arcade-patterns.ts';
import type { ClimbRules, ItemRules } from '../climb-rules.ts';

const GRAVITY = 3 / 16;
const PLATFORM = { width: 120, height: 30, bears: 'always' } as const;
const RETURN_TICKS = secondsToTicks(2.5);

/** It is too fast for dodging, so nothing hurts on the way up. */
const bounce = (height: number): Pick<ItemRules, 'takenBy' | 'rise' | 'effect'> => ({
  takenBy: 'feet',
  rise: arc(height, GRAVITY),
  effect: grace(arc(height, GRAVITY).ticks + 1),
});

const flight = (height: number, seconds: number): Pick<ItemRules, 'takenBy' | 'rise'> => ({
  takenBy: 'body',
  rise: { height, ticks: secondsToTicks(seconds), easeIn: 0.06, easeOut: 0.3 },
});

export const ARCADE_1 = deepFreeze<ClimbRules>({
  mode: 'arcade',
  version: 1,
  players: 1,
  startSpacing: 0,
  cameraLine: 560,
  hopper: {
    width: 80,
    height: 80,
    hearts: 3,
    steerSpeed: perTick(750),
    steerGrip: 5 / 8,
    gravity: GRAVITY,
    fallSpeed: 13,
    jump: arc(320, GRAVITY),
    feetWidth: 88,
    ledgeSnap: 8,
    hurtBox: { width: 48, height: 56 },
    afterHit: grace(secondsToTicks(1.5)),
    afterBoost: grace(secondsToTicks(0.8)),
  },
  bullet: { width: 20, height: 20, speed: perTick(1750), reloadTicks: secondsToTicks(1 / 6) },

  plainPlatform: { ...PLATFORM, variant: 'normal' },
  specialPlatforms: [
    {
      ...PLATFORM,
      variant: 'broken',
      bears: 'never',
      fromHeight: 1200,
      interval: 1500,
      chance: 0.08,
      finalChance: 0.16,
    },
    {
      ...PLATFORM,
      variant: 'moving',
      behaviours: [patrol({ speed: perTick(90) })],
      fromHeight: 3000,
      interval: 1500,
      chance: 0.08,
      finalChance: 0.22,
    },
    {
      ...PLATFORM,
      variant: 'disappearing',
      bears: 'once',
      returnTicks: RETURN_TICKS,
      fromHeight: 8000,
      interval: 2500,
      chance: 0.06,
      finalChance: 0.14,
    },
    {
      ...PLATFORM,
      variant: 'vertical',
      behaviours: [lift({ speed: perTick(70), height: 100, margin: 30 })],
      fromHeight: 17_000,
      interval: 3000,
      chance: 0.07,
      finalChance: 0.1,
    },
    {
      ...PLATFORM,
      variant: 'countdown',
      behaviours: [fuse({ ticks: secondsToTicks(3), litBelow: 760 })],
      returnTicks: RETURN_TICKS,
      fromHeight: 25_000,
      interval: 3000,
      chance: 0.07,
      finalChance: 0.1,
    },
    {
      ...PLATFORM,
      variant: 'thorn',
      hurts: true,
      fromHeight: 31_000,
      interval: 3000,
      chance: 0.06,
      finalChance: 0.12,
    },
  ],

  items: [
    { variant: 'spring', width: 40, height: 25, fromHeight: 700, weight: 20, ...bounce(960) },
    { variant: 'propeller-hat', width: 64, height: 40, fromHeight: 6500, weight: 3, ...flight(3840, 2.8) },
    { variant: 'trampoline', width: 72, height: 36, fromHeight: 11_500, weight: 6, ...bounce(1920) },
    {
      variant: 'shield',
      width: 52,
      height: 52,
      fromHeight: 14_500,
      weight: 4,
      takenBy: 'body',
      effect: shield(Infinity),
    },
    {
      variant: 'spring-shoes',
      width: 56,
      height: 40,
      fromHeight: 21_000,
      weight: 4,
      takenBy: 'body',
      effect: springShoes(secondsToTicks(6), arc(560, GRAVITY)),
    },
    { variant: 'jetpack', width: 50, height: 72, fromHeight: 26_500, weight: 1.2, ...flight(7680, 3.4) },
    {
      variant: 'heart',
      width: 44,
      height: 44,
      fromHeight: 35_000,
      weight: 1.5,
      takenBy: 'body',
      effect: HEART,
    },
    { variant: 'rocket', width: 64, height: 120, fromHeight: 56_000, weight: 0.8, ...flight(11_520, 3.8) },
  ],

  monsters: [
    { variant: 'scribble', width: 140, height: 104, fromHeight: 4500, hits: 1, inset: 12 },
    {
      variant: 'blot',
      width: 150,
      height: 80,
      fromHeight: 15_500,
      hits: 1,
      inset: 12,
      behaviours: [patrol({ speed: perTick(80) })],
    },
    {
      variant: 'moth',
      width: 156,
      height: 92,
      fromHeight: 29_000,
      hits: 1,
      inset: 16,
      behaviours: [
        patrol({ speed: perTick(110), reach: 130, swings: true }),
        lift({ speed: perTick(130), height: 90 }),
      ],
    },
    { variant: 'snapper', width: 132, height: 96, fromHeight: 39_000, hits: 3, inset: 12 },
  ],
  hazards: [
    { variant: 'black-hole', width: 150, height: 150, hits: Infinity, inset: 40 },
    {
      variant: 'ufo',
      width: 150,
      height: 70,
      hits: 3,
      inset: 14,
      beam: { width: 110, height: 170 },
      behaviours: [patrol({ speed: perTick(40), reach: 40, swings: true })],
    },
  ],

  chapters: [
    { name: 'notebook', fromHeight: 0 },
    { name: 'meadow', fromHeight: 8000 },
    { name: 'sky', fromHeight: 19_000, gusts: { speed: perTick(100), periodTicks: secondsToTicks(10) } },
    { name: 'blueprint', fromHeight: 31_000 },
    { name: 'night', fromHeight: 43_000 },
    { name: 'space', fromHeight: 55_000 },
  ],
  // Slow enough that entering or leaving a windy chapter is no jolt.
  maxWindChange: 1 / 128,

  course: {
    startHeight: 150,
    gapLimits: { min: 60, max: 250 },
    startGaps: { min: 65, max: 105 },
    finalGaps: { min: 150, max: 250 },
    finalHeight: 60_000,
    headroom: 12,
    lookahead: 700,
    items: {
      chances: [
        { fromHeight: 0, chance: 0.08 },
        { fromHeight: 20_000, chance: 0.13 },
        { fromHeight: 40_000, chance: 0.2 },
      ],
      perPage: 2,
      introduces: true,
    },
    monsters: {
      chances: [
        { fromHeight: 0, chance: 0.04 },
        { fromHeight: 15_000, chance: 0.14 },
        { fromHeight: 30_000, chance: 0.22 },
        { fromHeight: 45_000, chance: 0.3 },
        { fromHeight: 60_000, chance: 0.38 },
        { fromHeight: 100_000, chance: 0.46 },
      ],
      perPage: 2,
      introduces: true,
    },
    spares: { chance: 0.7, untilHeight: 12_000, margin: 50 },
    haste: { factor: 2.5, finalHeight: 150_000 },
    patterns: {
      deck: ARCADE_PATTERNS,
      memory: 4,
      evenness: 0.25,
      spacing: { min: 1500, max: 2600 },
      breather: { steps: 3, gaps: { min: 100, max: 140 } },
    },
  },
});
