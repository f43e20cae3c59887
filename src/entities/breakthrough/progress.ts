// What runs of the notebook earn for later runs: unlocks, years and the collection.
import { featOf, type Save, type Tallies } from '../progress/save.ts';
import { tableOf, totalOf } from '../progress/totals.ts';
import type { BreakthroughGame } from './breakthrough-game.ts';
import { KIT_NAMES, type GuardianName, type KitName, type PerkName } from './kinds.ts';
import type { BreakthroughRules } from './rules/breakthrough-rules.ts';
import { NOTEBOOK_TABLE } from './totals.ts';

const YEAR_WON = 'year-won';

const totalAtBothSpeeds = (save: Save, id: string): number =>
  totalOf(save, NOTEBOOK_TABLE, id) + totalOf(save, tableOf(NOTEBOOK_TABLE, true), id);

/** Caught over all runs. Spending them in a shop takes none away. */
export const starsEver = (save: Save): number => totalAtBothSpeeds(save, 'stars');

/**
 * How many steps of the unlock table are open. A run opens at most one, and a win one more: a strong build catches
 * a hundred times a beginner's stars, and would otherwise leave nothing for the runs after it.
 */
export function unlockedSteps({ unlocks }: BreakthroughRules, save: Save): number {
  const stars = starsEver(save);
  const earned = totalAtBothSpeeds(save, 'runs') + totalAtBothSpeeds(save, 'wins');
  return Math.min(earned, unlocks.filter((step) => step.stars <= stars).length);
}

/** How many more unlocks it takes to open a perk or a kit. 0 once it is open. */
export const stepsToOpen = (rules: BreakthroughRules, save: Save, name: PerkName | KitName): number =>
  rules.unlocks
    .slice(unlockedSteps(rules, save))
    .findIndex(({ kit, perks = [] }) => [kit, ...perks].includes(name)) + 1;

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
  const picked = KIT_NAMES.find((name) => name === kit && stepsToOpen(rules, save, name) === 0);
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
