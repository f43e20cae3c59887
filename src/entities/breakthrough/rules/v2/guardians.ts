import { circle, compound } from '../../../../engine/sim/collision/index.ts';
import { secondsToTicks } from '../../../../engine/sim/units.ts';
import { attackInTurn } from '../../behaviours/attack-in-turn.ts';
import { sway } from '../../behaviours/sway.ts';
import type { AttackName } from '../../kinds.ts';
import type { GuardianPlan } from '../breakthrough-rules.ts';
import { CRAB, EYE, JELLYFISH, outline, SCALE, SERPENT, swing } from '../v1/guardians.ts';
import { ATTACKS_2 } from './attacks.ts';

/** The first phase shows one attack, and the second brings the other. The third has both, and is the quickest. */
function fights(first: AttackName, second: AttackName, restSeconds: number): GuardianPlan['behaviours'] {
  const [a, b] = [ATTACKS_2[first], ATTACKS_2[second]];
  const phases = [
    { attacks: [a], restTicks: secondsToTicks(restSeconds) },
    { attacks: [b, a], restTicks: secondsToTicks(restSeconds * 0.85) },
    { attacks: [b, a], restTicks: secondsToTicks(restSeconds * 0.65) },
  ];
  return [sway({ rage: 0.8 }), attackInTurn(phases, { stars: 6, guardTicks: secondsToTicks(2), inkEbb: 80 })];
}

const crawl = { sway: swing(110, 45) };
const SNAIL: GuardianPlan = {
  name: 'snail',
  health: 32,
  underside: 680,
  behaviours: fights('slime', 'shell', 4),
  head: {
    ...EYE,
    ...crawl,
    at: { x: 228, y: 818 },
    body: compound([
      outline([-20, 0], [84, 0], [64, 28], [10, 28]),
      circle({ x: 104, y: 6 }, 54),
      outline([0, 0], [-20, 0], [-36, -24], [-82, -42], [-82, -48], [0, -48]),
      outline([84, -24], [180, -24], [170, -48], [84, -48]),
    ]),
  },
  limbs: [{ ...crawl, at: { x: 144, y: 770 }, cell: SCALE, rows: ['222222', '1B11W1', '.1..1.'] }],
};

const OWL: GuardianPlan = {
  name: 'owl',
  health: 31,
  underside: 680,
  behaviours: fights('feather', 'glare', 3.8),
  head: {
    ...EYE,
    at: { x: 228, y: 818 },
    sway: swing(105, 90),
    body: compound([
      outline([-38, 0], [122, 0], [126, 48], [-42, 48]),
      outline([0, 0], [-70, 0], [-96, -26], [-74, -48], [0, -48]),
      outline([84, 0], [154, 0], [180, -26], [158, -48], [84, -48]),
    ]),
  },
  limbs: [{ at: { x: 102, y: 744 }, cell: SCALE, rows: ['33s..B33', '.22..22.'], sway: swing(76, -70) }],
};

const lurk = { sway: swing(90, 55) };
const KRAKEN: GuardianPlan = {
  name: 'kraken',
  health: 56,
  underside: 650,
  behaviours: fights('tentacle', 'squirt', 3.4),
  head: {
    ...EYE,
    ...lurk,
    at: { x: 228, y: 818 },
    body: compound([
      outline([-20, 0], [104, 0], [42, 62]),
      outline([-20, 0], [0, 0], [0, -48], [-20, -48]),
      outline([84, 0], [104, 0], [104, -48], [84, -48]),
    ]),
  },
  limbs: [
    { ...lurk, at: { x: 123, y: 770 }, cell: SCALE, rows: ['4433344', '3.3S3.3', '3.2.2.3', '2.....2'] },
  ],
};

export const GUARDIANS_2: readonly GuardianPlan[] = [
  { ...CRAB, health: 42, behaviours: fights('bubble', 'snip', 3) },
  SNAIL,
  { ...SERPENT, health: 33, behaviours: fights('spit', 'tail', 4.3) },
  OWL,
  { ...JELLYFISH, health: 56, behaviours: fights('stinger', 'spark', 4) },
  KRAKEN,
];
