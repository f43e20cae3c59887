import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { secondsToTicks } from '../../../../engine/sim/units.ts';
import type { BreakthroughRules } from '../breakthrough-rules.ts';
import { BREAKTHROUGH_1 } from '../v1/breakthrough.ts';
import { across, WHOLE_FLOOR_1 } from '../v1/floors.ts';
import { ATTACKERS_2 } from './attacks.ts';
import { CLIMB_2 } from './climb.ts';
import { GUARDIANS_2 } from './guardians.ts';
import { KITS_2 } from './kits.ts';
import { LEGEND_2 } from './legend.ts';
import { HANDICAPS_2, NOTEBOOK_2 } from './notebook.ts';
import { PERKS_2 } from './perks.ts';
import { UNLOCKS_2 } from './unlocks.ts';
import { WALL_PATTERNS_2 } from './walls/index.ts';
import { CELL_2 } from './walls/pattern.ts';

const { arena, ball, draught, ink, kit } = BREAKTHROUGH_1;

export const BREAKTHROUGH_2 = deepFreeze<BreakthroughRules>({
  ...BREAKTHROUGH_1,
  version: 2,
  climb: CLIMB_2,
  stretch: { first: 1300, later: 1500 },
  arena: {
    ...arena,
    floor: 190,
    underside: 694,
    floors: [
      { from: 1, platforms: WHOLE_FLOOR_1 },
      { from: 9, platforms: across('normal', 'disappearing', 'normal', 'normal') },
      { from: 13, platforms: across('normal', 'normal', null, 'normal') },
      { from: 16, platforms: across('disappearing', 'normal', 'disappearing', 'normal') },
    ],
  },
  legend: LEGEND_2,
  wall: {
    cell: CELL_2,
    patterns: WALL_PATTERNS_2,
    memory: 16,
    hardening: 0.45,
    hardensFrom: 2,
    guardianEvery: 4,
  },
  guardian: {
    plans: GUARDIANS_2,
    rivals: 2,
    healthGain: 1.6,
    mostDamage: 9,
    inkPace: 0.6,
    inkEbb: 3,
    hearts: 2,
    stars: 70,
  },
  kit: {
    ...kit,
    returnTicks: secondsToTicks(1.5),
    smashFactor: 3,
    smashPierce: 3,
    starReach: 14,
    stayPay: 2,
    stayInkPace: 1.5,
    multiplierKept: 0.5,
  },
  ball: { ...ball, speed: 360, speedGain: 8, topSpeed: 520, maxCount: 48, headDepth: 36 },
  draught: { ...draught, reach: 400, shelterTicks: draught.rise.ticks + secondsToTicks(1.5) },
  ink: {
    ...ink,
    speed: 7,
    gain: 0.2,
    surge: 4,
    climbSurge: 12,
    surgesFrom: NOTEBOOK_2.walls,
    overdue: { ticks: secondsToTicks(50), gain: 2 },
    ebb: 130,
  },
  hitPoints: 0,
  points: { height: 0, header: 0, wall: 100, guardian: 1000 },
  perks: PERKS_2,
  partnerOdds: 3,
  upgradeOdds: 8,
  kits: KITS_2,
  handicaps: HANDICAPS_2,
  unlocks: UNLOCKS_2,
  stars: {
    size: 20,
    points: 10,
    burstSpeed: 260,
    drag: 0.025,
    fallSpeed: { min: 170, max: 250 },
    restTicks: secondsToTicks(1),
    homingSpeed: 1500,
    mostPerSpill: 12,
    maxCount: 500,
    trail: { count: 3, gap: 44 },
  },
  multiplier: { gains: { header: 1, smash: 1, stomp: 1 }, maxByHeaders: 12, max: 40 },
  dive: {
    speed: 2000,
    bounce: { height: 320, ticks: secondsToTicks(0.36), easeIn: 0, easeOut: 0.8 },
    smashSpeed: 1150,
    missCost: 2,
    missFlood: 22,
    crackTicks: secondsToTicks(4),
    burstTicks: secondsToTicks(2),
  },
  stay: {
    gripTicks: secondsToTicks(0.8),
    graceTicks: secondsToTicks(1.2),
    lastGripTicks: secondsToTicks(0.8),
    lastBricks: 4,
    fullMarksPoints: 200,
    extraCredit: { from: 5, ticks: secondsToTicks(11), inkEbb: 60 },
  },
  attackers: ATTACKERS_2,
  notebook: NOTEBOOK_2,
});
