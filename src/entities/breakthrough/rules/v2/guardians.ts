import { secondsToTicks } from '../../../../engine/sim/units.ts';
import { CRAB, JELLYFISH, SERPENT } from '../../../balls/rules/v1/guardians.ts';
import { KRAKEN, OWL, SNAIL } from '../../../balls/rules/v2/guardians.ts';
import { attackInTurn } from '../../behaviours/attack-in-turn.ts';
import { sway } from '../../behaviours/sway.ts';
import type { AttackName } from '../../kinds.ts';
import type { GuardianPlan } from '../breakthrough-rules.ts';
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

export const GUARDIANS_2: readonly GuardianPlan[] = [
  { ...CRAB, health: 42, behaviours: fights('bubble', 'snip', 3) },
  { ...SNAIL, health: 32, behaviours: fights('slime', 'shell', 4) },
  { ...SERPENT, health: 33, behaviours: fights('spit', 'tail', 4.3) },
  { ...OWL, health: 31, behaviours: fights('feather', 'glare', 3.8) },
  { ...JELLYFISH, health: 56, behaviours: fights('stinger', 'spark', 4) },
  { ...KRAKEN, health: 56, behaviours: fights('tentacle', 'squirt', 3.4) },
];
