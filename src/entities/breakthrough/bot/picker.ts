// How a bot answers a menu.
import type { Random } from '../../../engine/sim/random.ts';
import type { BreakthroughGame } from '../breakthrough-game.ts';
import type { PerkName } from '../kinds.ts';
import type { Menu } from '../notebook/menu.ts';

type Option = Menu['options'][number];

/**
 * Takes the first perk of `plan` that is on offer, or else any. In a notebook it wants further copies only of fusions.
 * In a shop it buys a heart first. It never plays endless.
 */
export function pick(
  { menu, perks: held, purse, rules }: BreakthroughGame,
  plan: readonly PerkName[],
  random: Random,
): number {
  const options: readonly Option[] = menu?.options ?? [];
  const open = options.filter((option) => !('price' in option) || (option.price ?? 0) <= purse);
  const perks = open.filter((option) => option.type === 'perk');
  const isWanted = (name: PerkName): boolean =>
    !rules.notebook || !held.includes(name) || rules.perks[name]?.parents !== undefined;
  const wanted = plan.filter(isWanted).flatMap((name) => perks.filter((perk) => perk.name === name));
  // It rerolls only while it could still pay for the dearest perk on show, or one like it.
  const dearest = Math.max(0, ...options.map((one) => (one.type === 'perk' && one.price) || 0));
  const reroll =
    plan.length > 0 ? open.find((one) => one.type === 'reroll' && one.price + dearest <= purse) : undefined;
  const choice = open.find(({ type }) => type === 'heart') ?? wanted[0] ?? reroll ?? random.pick(perks);
  return choice ? options.indexOf(choice) : 0;
}
