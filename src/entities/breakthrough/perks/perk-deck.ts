import { Random } from '../../../engine/sim/random.ts';
import type { PerkName } from '../kinds.ts';
import type { BreakthroughRules } from '../rules/breakthrough-rules.ts';

/** Mixed into the seed, so that this random stream differs from the others of the game. */
const STREAM = 0x5eed_0002;

/** Draws the offers, from a random stream that play does not disturb. */
export class PerkDeck {
  private readonly random: Random;

  constructor(
    private readonly rules: BreakthroughRules,
    seed: number,
  ) {
    this.random = new Random(seed ^ STREAM);
  }

  /** Up to `size` different perks. A perk is left out once the most copies of it are held. */
  deal(size: number, held: readonly PerkName[]): PerkName[] {
    const { perks, maxPerkCopies } = this.rules;
    const open = perks
      .map(({ name }) => name)
      .filter((name) => held.filter((one) => one === name).length < maxPerkCopies);
    return Array.from({ length: size }).flatMap(() =>
      open.splice(this.random.integer(0, open.length - 1), 1),
    );
  }
}
