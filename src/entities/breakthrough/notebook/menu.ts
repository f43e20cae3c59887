// What the state 'choosing' asks. `command.choose` is an index into `options`, and 0 always moves the run on.
import type { PerkName } from '../kinds.ts';

interface PerkOption {
  readonly type: 'perk';
  readonly name: PerkName;
  /** In a shop. */
  readonly price?: number;
}

/** Choosing what the purse cannot pay for does nothing. */
export type Ware = Required<PerkOption> | { readonly type: 'heart' | 'reroll'; readonly price: number };

export type Menu =
  | { readonly kind: 'perks'; readonly options: readonly PerkOption[] }
  | { readonly kind: 'shop'; readonly options: readonly (Ware | { readonly type: 'leave' })[] }
  | { readonly kind: 'won'; readonly options: readonly { readonly type: 'finish' | 'endless' }[] };
