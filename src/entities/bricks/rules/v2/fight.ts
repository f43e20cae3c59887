import { deepFreeze } from '../../../../engine/sim/clone.ts';
import { secondsToTicks } from '../../../../engine/sim/units.ts';
import { puddles, rebounds } from '../../../balls/hazard.ts';
import type { AttackName, BrickColour, DropKind } from '../../../balls/kinds.ts';
import { CRAB, JELLYFISH, SERPENT } from '../../../balls/rules/v1/guardians.ts';
import { KRAKEN, OWL, SNAIL } from '../../../balls/rules/v2/guardians.ts';
import { resize } from '../../effects/paddle-effects.ts';
import { fromEye, fromNearSide, overPaddle, rollingOff } from '../../fight/aims.ts';
import type { Attack, FightRules, Scale } from '../../fight/fight-rules.ts';

/** Longer than Breakthrough's warnings, since the player has a ball to watch too. */
const WARNING_SECONDS = { shot: 0.9, blow: 1.4 };
/** A column from the paddle to just under a guardian. */
const COLUMN = 460;
const COLUMN_MIDDLE = COLUMN / 2 - 10;

const blow = (
  name: AttackName,
  [width, height]: [number, number],
  seconds: number,
  aim: Attack['aim'],
): Attack => ({
  name,
  width,
  height,
  warningTicks: secondsToTicks(WARNING_SECONDS.blow),
  lifeTicks: secondsToTicks(seconds),
  aim,
});

const shot = (name: AttackName, size: [number, number], aim: Attack['aim'], seconds = 5): Attack => ({
  ...blow(name, size, seconds, aim),
  warningTicks: secondsToTicks(WARNING_SECONDS.shot),
  isShot: true,
});

const plain = (health: number): Scale => ({ kind: 'normal', health });
const holding = (drop: DropKind, colour: BrickColour): Scale => ({ ...plain(1), colour, drop });

export const FIGHT_2 = deepFreeze<FightRules>({
  fighters: {
    snail: {
      body: SNAIL,
      health: 18,
      attacks: [
        { ...shot('slime', [40, 30], fromEye(330), 3), ...puddles(70) },
        blow('shell', [76, 76], 1.2, rollingOff(28, 300)),
      ],
    },
    crab: {
      body: CRAB,
      health: 24,
      attacks: [
        { ...shot('bubble', [44, 44], fromEye(240, [0, 220])), isSoft: true, ...rebounds },
        blow('snip', [120, 40], 0.3, overPaddle(0)),
      ],
    },
    serpent: {
      body: SERPENT,
      health: 24,
      attacks: [
        shot('spit', [30, 30], fromEye(380, [-230, 0, 230])),
        blow('tail', [250, 56], 0.6, fromNearSide(125, 14)),
      ],
    },
    jellyfish: {
      body: JELLYFISH,
      health: 18,
      attacks: [
        { ...shot('spark', [26, 26], fromEye(340, [-250, 0, 250])), ...rebounds },
        blow('stinger', [22, COLUMN], 0.7, overPaddle(COLUMN_MIDDLE, [0, 270])),
      ],
    },
    owl: {
      body: OWL,
      health: 21,
      attacks: [
        shot('feather', [26, 44], overPaddle(COLUMN, [-44, 0, 44], 300)),
        blow('glare', [56, COLUMN], 1, fromNearSide(28, COLUMN_MIDDLE, 190)),
      ],
    },
    kraken: {
      body: KRAKEN,
      health: 24,
      attacks: [
        shot('squirt', [34, 34], fromEye(400, [-230, 0, 230])),
        blow('tentacle', [120, COLUMN], 0.45, overPaddle(COLUMN_MIDDLE)),
      ],
    },
  },
  legend: {
    1: plain(1),
    2: plain(2),
    // Softer than in Breakthrough, where a header aims itself.
    3: plain(2),
    4: plain(3),
    '*': { kind: 'explosive', health: 1 },
    h: plain(2),
    a: { ...plain(2), effect: 'accelerate' },
    d: plain(2),
    s: holding('split', 'violet'),
    S: holding('split', 'violet'),
    B: holding('extra-ball', 'yellow'),
    W: holding('longer', 'green'),
    Z: holding('slow', 'blue'),
  },
  lowered: 24,
  phases: [
    { pace: 1, restTicks: secondsToTicks(4.6) },
    { pace: 1.35, restTicks: secondsToTicks(3.8) },
    { pace: 1.8, restTicks: secondsToTicks(3) },
  ],
  mostDamage: 3,
  winceTicks: secondsToTicks(0.6),
  guardTicks: secondsToTicks(2),
  stars: { hit: 4, phase: 12 },
  sting: { effect: resize('stung', secondsToTicks(3), -36), heat: 2 },
  help: {
    nudgeTicks: secondsToTicks(4),
    turnRate: 1.2,
    lightningTicks: secondsToTicks(24),
    boltTicks: secondsToTicks(4),
  },
});
