import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { secondsToTicks } from '../../../../engine/sim/units.ts';
import { ARCADE_1 } from '../../../climb/rules/v1/arcade.ts';
import type { ClimbRules } from '../../../climb/rules/climb-rules.ts';
import type { Tier } from '../../../climb/rules/pattern.ts';

/** Longer boosts would skip a whole stretch. */
const LONGEST_BOOST = 2000;
/** Hearts are won at walls, not found on the way. */
const items = ARCADE_1.items.filter(
  ({ variant, rise }) => variant !== 'heart' && (rise?.height ?? 0) <= LONGEST_BOOST,
);
const riders = [...items, ...ARCADE_1.monsters].map(({ variant }) => variant);
const fits = ({ hazard, platforms = [] }: Tier): boolean =>
  !hazard && platforms.every(([, , rider]) => !rider || riders.includes(rider));
const { patterns } = ARCADE_1.course;

/** Arcade without what ends a run at a touch. Its shots are balls, so it has no bullets. */
const CLIMB: ClimbRules = {
  ...ARCADE_1,
  mode: 'breakthrough',
  bullet: null,
  items,
  hazards: [],
  course: {
    ...ARCADE_1.course,
    ...(patterns && {
      patterns: { ...patterns, deck: patterns.deck.filter(({ tiers }) => tiers.every(fits)) },
    }),
  },
};

/** Lengths are in pixels and speeds in pixels a second. Each perk's numbers are in `perks/table.ts`. */
export const BREAKTHROUGH_1 = deepFreeze({
  mode: 'breakthrough',
  version: 1,
  climb: CLIMB,
  /** The least climb before an arena. */
  stretch: { first: 2200, later: 3900 },
  /** Heights on the pinned page. The roof is the floor that the hopper lands on afterwards. */
  arena: { floor: 210, underside: 700, ceiling: 890, roof: 1000, cameraSpeed: 1000 },
  wall: {
    cell: { width: 54, height: 34 },
    /** The share of plain bricks that take one more hit grows by this with each wall after `hardensFrom`. */
    hardening: 0.3,
    hardensFrom: 1,
    guardianEvery: 5,
  },
  guardian: {
    /** Of its first health, for each guardian beaten before. */
    healthGain: 0.4,
    mostDamage: 3,
    /** Of the ink's usual speed, as the fight is longer. */
    inkPace: 0.65,
    /** How much faster it moves when nearly beaten. */
    rage: 0.8,
    /** How far a hit on its weak spot pushes the ink down. */
    inkEbb: 16,
  },
  /** What the hopper starts with. Perks and drops change its own copy. */
  kit: {
    balls: 2,
    returnTicks: secondsToTicks(2),
    ballDamage: 1,
    /** More, for a serve. */
    serveBonus: 0,
    headerDamage: 2,
    /** Broken bricks that a header carries on through. */
    pierce: 1,
    headerWidth: 100,
    /** The share of a header's aim that goes to the weakest spot. The rest is where it met the head. */
    assist: 0.5,
    inkPace: 1,
  },
  ball: {
    radius: 10,
    /** After a brick: at the first wall, its gain with each wall, and the most. */
    speed: 380,
    speedGain: 24,
    topSpeed: 620,
    serveSpeed: 700,
    headerSpeed: 750,
    /** The sines of the angles from the vertical at which it leaves a brick: 20° to 45°. */
    lean: { min: 0.34, max: 0.71 },
    /** Between the first serves of an arena. */
    serveGapTicks: secondsToTicks(0.5),
    maxCount: 12,
    /** How far down from the hopper's top a ball still counts as headed. */
    headDepth: 80,
  },
  /** Balls fired on the climb. */
  shot: { speed: 1400, reloadTicks: secondsToTicks(0.25) },
  drop: { width: 40, height: 28, fallSpeed: 220, splitChance: 0 },
  draught: { columns: 2, reach: 300, pull: 1100, ticks: secondsToTicks(0.9), clearance: 170 },
  ink: {
    /** It lies still while a new player finds the controls. */
    graceTicks: secondsToTicks(6),
    climbSpeed: 18,
    /** In an arena: `speed`, and `gain` for each wall's number. */
    speed: 6,
    gain: 3.5,
    /** More for each wall after `surgesFrom`, so that it outruns any build in the end. */
    surge: 4.5,
    surgesFrom: 4,
    /** It is never further below the page than this. */
    lurk: 20,
    ebb: 100,
    ebbSpeed: 400,
    throwHeight: 480,
  },
  points: { hit: 10, header: 25, wall: 500, guardian: 2000 },
  offerSize: 3,
});

export type BreakthroughRules = typeof BREAKTHROUGH_1;
