import type { Perk } from '../../perks/kit.ts';

/** Each names its `parents`. */
export const FUSIONS_2: readonly Perk[] = [];
