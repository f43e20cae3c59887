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

  constructor(
    private readonly rules: BreakthroughRules,
    seed: number,
    /** How many steps of the unlock table are open. */
    unlocked = Infinity,
  ) {
    this.random = new Random(seed ^ STREAM);
    const locked = rules.unlocks.slice(unlocked).flatMap(({ perks = [] }) => perks);
    this.perks = Object.values(rules.perks).filter(({ name }) => !locked.includes(name));
  }

  /** Up to `size` different perks, less those of which the most copies are held. A fusion that is due comes first. */
  deal(size: number, held: readonly PerkName[], odds = EVEN): PerkName[] {
    const hasRoom = ({
      name,
      parents,
      maxCopies = parents ? 1 : this.rules.maxPerkCopies,
    }: PerkRow): boolean => held.filter((one) => one === name).length < maxCopies;
    const open = this.perks.filter(hasRoom);
    const dealt = open.filter(({ parents }) => parents?.every((parent) => held.includes(parent))).slice(0, 1);
    const { partnerOdds = 1 } = this.rules;
    const partners = open.flatMap(({ parents = [] }) =>
      parents.some((name) => held.includes(name)) ? parents.filter((name) => !held.includes(name)) : [],
    );
    for (let place = dealt.length; place < size; place++) {
      const left = open.filter((perk) => !perk.parents && !dealt.includes(perk));
      const perk = this.random.pick(
        left,
        ({ name, rarity }) => odds[rarity] * (partners.includes(name) ? partnerOdds : 1),
      );
      if (perk) dealt.push(perk);
    }
    return dealt.map(({ name }) => name);
  }
}
