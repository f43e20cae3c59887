import type { PlacedBrick } from '../../balls/index.ts';
import type { AttackerKind } from '../kinds.ts';

export interface ArenaBrick extends PlacedBrick {
  readonly attacker?: AttackerKind;
}

export const attackerOf = ({ placed }: { placed: ArenaBrick }): AttackerKind | undefined => placed.attacker;

/** The brick that each character of a wall pattern stands for. A dot is an empty cell. */
export type Legend = Readonly<Record<string, Omit<ArenaBrick, 'column' | 'row'>>>;

export { readRows } from '../../balls/index.ts';
