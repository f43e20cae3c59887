import { Random } from '../../../engine/sim/random.ts';
import { PERK_NAMES, type PerkName } from '../kinds.ts';

/** Keeps its stream apart from the others of the same seed. */
const STREAM = 0x5eed_0002;
/** More copies would add little, or overflow the page. */
export const MOST_COPIES = 3;

/** Draws the offers, from a stream that play does not disturb. */
export class PerkDeck {
  private readonly random: Random;

  constructor(seed: number) {
    this.random = new Random(seed ^ STREAM);
  }

  /** Up to `size` different perks. Fewer only when nearly all are held in full. */
  deal(size: number, held: readonly PerkName[]): PerkName[] {
    const open = PERK_NAMES.filter((name) => held.filter((one) => one === name).length < MOST_COPIES);
    return Array.from({ length: size }).flatMap(() =>
      open.splice(this.random.integer(0, open.length - 1), 1),
    );
  }
}
