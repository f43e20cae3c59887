import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { secondsToTicks } from '../../../../engine/sim/units.ts';
import { BALL_EFFECTS_1, BALL_PHYSICS_1 } from '../../../balls/rules/v1/balls.ts';
import type { ClimbRules, Tier } from '../../../climb/index.ts';
import { ARCADE_1 } from '../../../climb/rules/v1/arcade.ts';
import {
  addHeart,
  addPoints,
  applyToBalls,
  serveExtraBall,
  splitBalls,
  widenHeader,
} from '../../field/drop-effects.ts';
import { perkTable } from '../../perks/kit.ts';
import type { BreakthroughRules } from '../breakthrough-rules.ts';
import { APPROACH_1, FLOORS_1, WHOLE_FLOOR_1 } from './floors.ts';
import { GUARDIANS_1 } from './guardians.ts';
import { LEGEND_1 } from './legend.ts';
import { PERKS_1 } from './perks.ts';
import { WALL_PATTERNS_1 } from './walls.ts';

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

/** Arcade 1 without its hazards. Its shots are balls, so it has no bullets. */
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

export const BREAKTHROUGH_1 = deepFreeze<BreakthroughRules>({
  mode: 'breakthrough',
  version: 1,
  climb: CLIMB,
  stretch: { first: 2200, later: 3900 },
  arena: {
    floor: 210,
    underside: 700,
    ceiling: 890,
    roomAboveWall: 40,
    roof: 1000,
    roofPlatforms: WHOLE_FLOOR_1,
    approach: APPROACH_1,
    floors: FLOORS_1,
    cameraSpeed: 1000,
    ramDamage: 3,
  },
  legend: LEGEND_1,
  wall: {
    cell: { width: 54, height: 34 },
    patterns: WALL_PATTERNS_1,
    memory: 3,
    hardening: 0.3,
    hardensFrom: 1,
    guardianEvery: 5,
  },
  guardian: {
    plans: GUARDIANS_1,
    rivals: 1,
    healthGain: 0.4,
    mostDamage: 3,
    inkPace: 0.65,
    inkEbb: 16,
    hearts: 1,
    stars: 0,
  },
  kit: {
    balls: 2,
    returnTicks: secondsToTicks(2),
    ballDamage: 1,
    serveBonus: 0,
    headerDamage: 2,
    pierce: 1,
    headerWidth: 100,
    assist: 0.5,
    inkPace: 1,
    // The rest change nothing here.
    damageFactor: 1,
    smashFactor: 1,
    smashPierce: 0,
    starFactor: 1,
    starReach: 0,
    stayPay: 1,
    stayInkPace: 1,
    multiplierGain: 1,
    headerGain: 1,
    multiplierKept: 1,
    leastMultiplier: 1,
    attackPace: 1,
    ballPace: 1,
    priceFactor: 1,
    toughness: 0,
    floorWear: 0,
  },
  physics: BALL_PHYSICS_1,
  ball: {
    radius: 10,
    speed: 380,
    speedGain: 24,
    topSpeed: 620,
    serveSpeed: 700,
    headerSpeed: 750,
    // 20° to 45°.
    lean: { min: 0.34, max: 0.71 },
    headerLean: { edge: 0.6, max: 0.85 },
    serveGapTicks: secondsToTicks(0.5),
    maxCount: 12,
    headDepth: 80,
  },
  shot: { speed: 1400, reloadTicks: secondsToTicks(0.25) },
  drop: { width: 40, height: 28, fallSpeed: 220 },
  effects: {
    accelerate: applyToBalls(BALL_EFFECTS_1.accelerate),
    downfall: applyToBalls(BALL_EFFECTS_1.downfall),
    piercing: applyToBalls(BALL_EFFECTS_1.piercing),
    explosive: applyToBalls(BALL_EFFECTS_1.explosive),
    slow: applyToBalls(BALL_EFFECTS_1.slow),
    split: splitBalls,
    'extra-ball': serveExtraBall,
    longer: widenHeader('longer', 60),
    life: addHeart,
    'points-1000': addPoints(1000),
  },
  draught: {
    columns: 2,
    reach: 300,
    pull: 1100,
    rise: { ticks: secondsToTicks(0.9), easeIn: 0.2, easeOut: 0.6 },
    clearance: 170,
  },
  ink: {
    graceTicks: secondsToTicks(6),
    climbSpeed: 18,
    climbSurge: 0,
    speed: 6,
    gain: 3.5,
    surge: 4.5,
    surgesFrom: 4,
    maxDepth: 20,
    ebb: 100,
    ebbSpeed: 400,
    throwHeight: 480,
    throwMargin: 20,
  },
  hitPoints: 10,
  points: { height: 1, header: 25, wall: 500, guardian: 2000 },
  perks: perkTable({ common: PERKS_1 }),
  maxPerkCopies: 3,
  offerSize: 3,
  kits: { 'pencil-case': { perks: [] } },
  handicaps: [],
  unlocks: [],
});
