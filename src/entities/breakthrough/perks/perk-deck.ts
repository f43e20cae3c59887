import { Random } from '../../../engine/sim/random.ts';
import type { PerkName } from '../kinds.ts';
import type { BreakthroughRules } from '../rules/breakthrough-rules.ts';
import type { Odds } from '../rules/notebook-rules.ts';
import type { PerkRow } from './kit.ts';

/** Mixed into the seed, so that this random stream differs from the others of the game. */
const STREAM = 0x5eed_0002;
const EVEN: Odds = { common: 1, rare: 1, epic: 1 };

/** Draws the offers, from a random stream that play does not disturb. */
export class PerkDeck {
  private readonly random: Random;
  private readonly perks: readonly PerkRow[];
  /** The fusions that have had their one sure offer. */
  private readonly introduced: PerkName[] = [];

  constructor(
    private readonly rules: BreakthroughRules,
    private readonly seed: number,
    /** How many steps of the unlock table are open. */
    unlocked = Infinity,
  ) {
    this.random = new Random(seed ^ STREAM);
    const locked = rules.unlocks.slice(unlocked).flatMap(({ perks = [] }) => perks);
    this.perks = Object.values(rules.perks).filter(({ name }) => !locked.includes(name));
  }

  /** The offer in that `place` of one shuffle, whatever was picked before. So it has no fusions. */
  dealFixed(size: number, place: number): PerkName[] {
    const names = this.perks.flatMap(({ name, parents }) => (parents ? [] : [name]));
    return new Random(this.seed ^ STREAM).shuffled(names).slice(place * size, (place + 1) * size);
  }

  /** Up to `size` different perks, less those of which the most copies are held. A fusion that is newly due comes first. */
  deal(size: number, held: readonly PerkName[], odds = EVEN): PerkName[] {
    const { maxPerkCopies, partnerOdds = 1, upgradeOdds = 1 } = this.rules;
    const isHeld = (name: PerkName): boolean => held.includes(name);
    const open = this.perks.filter(
      ({ name, parents = [], maxCopies = maxPerkCopies }) =>
        parents.every(isHeld) && held.filter((one) => one === name).length < maxCopies,
    );
    const dealt = open.filter(({ name, parents }) => parents && !this.introduced.includes(name)).slice(0, 1);
    this.introduced.push(...dealt.map(({ name }) => name));
    const partners = this.perks.flatMap(({ parents = [] }) =>
      parents.some(isHeld) ? parents.filter((name) => !isHeld(name)) : [],
    );
    const weightOf = ({ name, rarity, parents }: PerkRow): number =>
      odds[rarity] * (parents && isHeld(name) ? upgradeOdds : partners.includes(name) ? partnerOdds : 1);
    for (let place = dealt.length; place < size; place++) {
      const perk = this.random.pick(
        open.filter((one) => !dealt.includes(one)),
        weightOf,
      );
      if (perk) dealt.push(perk);
    }
    return dealt.map(({ name }) => name);
  }
}
