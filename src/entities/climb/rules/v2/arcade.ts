import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { perTick, secondsToTicks } from '../../../../engine/sim/units.ts';
import { grace } from '../../effects/hopper-effects.ts';
import type { ItemKind } from '../../kinds.ts';
import { arc } from '../../rise.ts';
import type { ClimbRules, ItemRules } from '../climb-rules.ts';
import { ARCADE_1 } from '../v1/arcade.ts';
import { THEMES } from './themes/index.ts';

const { hopper, bullet, course } = ARCADE_1;

const flight = (height: number, seconds: number): Pick<ItemRules, 'takenBy' | 'rise'> => ({
  takenBy: 'body',
  rise: { height, ticks: secondsToTicks(seconds), easeIn: 0.06, easeOut: 0.3 },
});

/** Flights are short and rare, so that none skips a world and the meter is the way to fly. */
const ITEMS: Partial<Record<ItemKind, Partial<ItemRules>>> = {
  spring: { fromHeight: 700, weight: 20 },
  trampoline: { fromHeight: 16_000, weight: 4 },
  shield: { fromHeight: 9000, weight: 3 },
  'spring-shoes': { fromHeight: 20_000, weight: 3 },
  'propeller-hat': { fromHeight: 31_000, weight: 1.5, ...flight(2600, 2.2) },
  heart: { fromHeight: 24_000, weight: 2 },
  jetpack: { fromHeight: 47_000, weight: 0.8, ...flight(3600, 2.2) },
  rocket: { fromHeight: 76_000, weight: 0.5, ...flight(4600, 2.2) },
};

export const ARCADE_2 = deepFreeze<ClimbRules>({
  ...ARCADE_1,
  version: 2,
  bullet: bullet && { ...bullet, ammo: 5 },
  items: ARCADE_1.items.map((item) => ({ ...item, ...ITEMS[item.variant] })),
  specialPlatforms: [],
  monsters: [],
  hazards: [],
  tour: {
    themes: THEMES,
    chapterHeight: 15_000,
    finale: { height: 5000, stars: 10, unhurtStars: 25 },
    threshold: { reach: 400, gaps: { min: 100, max: 140 } },
  },
  rescue: { rise: arc(780, hopper.gravity), effect: grace(secondsToTicks(2.5)) },
  dive: { speed: perTick(2600), bounce: 1.3 },
  stars: {
    width: 36,
    height: 36,
    spacing: 50,
    group: 3,
    detour: { chance: 0.5, margin: 70, height: 250 },
    baitChance: 0.5,
  },
  meter: {
    size: 8,
    star: 1,
    stomp: 4,
    holdTicks: secondsToTicks(1.7),
    drain: perTick(2),
    flight: { variant: 'comet', width: 0, height: 0, fromHeight: 0, weight: 0, ...flight(3200, 1.5) },
  },
  course: {
    ...course,
    startGaps: { min: 70, max: 115 },
    finalHeight: 60_000,
    items: {
      ...course.items,
      chances: [
        { fromHeight: 0, chance: 0.07 },
        { fromHeight: 20_000, chance: 0.12 },
      ],
    },
    monsters: {
      ...course.monsters,
      chances: [
        { fromHeight: 0, chance: 0.1 },
        { fromHeight: 15_000, chance: 0.35 },
        { fromHeight: 45_000, chance: 0.5 },
        { fromHeight: 90_000, chance: 0.7 },
      ],
    },
    monsterMargin: 60,
    spares: { chance: 0.8, untilHeight: 9000, margin: 50 },
    patterns: {
      deck: [],
      memory: 4,
      evenness: 1,
      spacing: { min: 700, max: 1200 },
      breather: { steps: 2, gaps: { min: 100, max: 140 } },
    },
  },
});
