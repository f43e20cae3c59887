import { CRAB, JELLYFISH, SERPENT } from '../../../balls/rules/v1/guardians.ts';
import { sway } from '../../behaviours/sway.ts';
import type { GuardianPlan } from '../breakthrough-rules.ts';

const behaviours = [sway({ rage: 0.8 })];

export const GUARDIANS_1: readonly GuardianPlan[] = [
  { ...CRAB, health: 26, behaviours },
  { ...SERPENT, health: 25, behaviours },
  { ...JELLYFISH, health: 25, behaviours },
];
