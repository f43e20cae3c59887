// What runs of the notebook earn for later runs: unlocks, years and the collection.
import { featOf, type Save, type Tallies } from '../progress/save.ts';
import { tableOf, totalOf } from '../progress/totals.ts';
import type { BreakthroughGame } from './breakthrough-game.ts';
import { KIT_NAMES, type GuardianName, type KitName, type PerkName } from './kinds.ts';
import type { BreakthroughRules } from './rules/breakthrough-rules.ts';
import { NOTEBOOK_TABLE } from './totals.ts';

const YEAR_WON = 'year-won';

/** Caught over all runs, at either speed. Spending them in a shop takes none away. */
export const starsEver = (save: Save): number =>
  totalOf(save, NOTEBOOK_TABLE, 'stars') + totalOf(save, tableOf(NOTEBOOK_TABLE, true), 'stars');

/** How many steps of the unlock table are open. */
export function unlockedSteps({ unlocks }: BreakthroughRules, save: Save): number {
  const stars = starsEver(save);
  return unlocks.filter((step) => step.stars <= stars).length;
}

/** The stars that open a perk or a kit. Undefined once it is open. */
export const starsToOpen = (
  rules: BreakthroughRules,
  save: Save,
  name: PerkName | KitName,
): number | undefined =>
  rules.unlocks
    .slice(unlockedSteps(rules, save))
    .find(({ kit, perks = [] }) => [kit, ...perks].includes(name))?.stars;

export const yearsWon = (save: Save): number => featOf(save, YEAR_WON);

export const lastYear = ({ handicaps }: BreakthroughRules): number => handicaps.length + 1;

export const openYears = (rules: BreakthroughRules, save: Save): number =>
  Math.min(lastYear(rules), yearsWon(save) + 1);

/** Whether a perk has been held, or a guardian beaten. */
export const isFound = (save: Save, name: PerkName | GuardianName): boolean =>
  featOf(save, `found/${name}`) > 0;

/** The player's next run. Unless they have picked an earlier year, it is the latest that is open. */
export function nextStart(
  rules: BreakthroughRules,
  save: Save,
): { year: number; kit: KitName; unlocked: number } {
  const { kit, year = Infinity } = save.picks ?? {};
  const picked = KIT_NAMES.find((name) => name === kit && starsToOpen(rules, save, name) === undefined);
  return {
    year: Math.max(1, Math.min(year, openYears(rules, save))),
    kit: picked ?? KIT_NAMES[0],
    unlocked: unlockedSteps(rules, save),
  };
}

export function featsOf({ perks, guardiansBeaten, hasWon, year }: BreakthroughGame): Tallies {
  const found = [...perks, ...guardiansBeaten].map((name) => [`found/${name}`, 1] as const);
  return { ...Object.fromEntries(found), ...(hasWon && { [YEAR_WON]: year }) };
}
