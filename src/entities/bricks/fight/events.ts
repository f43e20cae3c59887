import type { At } from '../../balls/events.ts';
import type { AttackName, GuardianName } from '../../balls/kinds.ts';

/** `x` and `y` are the centre of the hazard that `id` names, or else of the guardian's eye. */
export type FightEvent = At<
  | { type: 'guardian-hit' | 'guardian-beaten'; name: GuardianName }
  | { type: 'guardian-phase'; name: GuardianName; phase: number }
  | { type: 'attack-announced' | 'attack-launched'; id: number; name: AttackName }
  | { type: 'threat-popped' | 'threat-parried' | 'paddle-stung'; id: number; name: AttackName }
>;
