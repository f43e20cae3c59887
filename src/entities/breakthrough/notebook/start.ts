import type { KitName } from '../kinds.ts';
import { grant } from '../perks/kit.ts';
import type { BreakthroughWorld } from '../world.ts';

export interface RunOptions {
  /** From 1. */
  readonly year?: number;
  readonly kit?: KitName;
  /** How many steps of the unlock table are open. */
  readonly unlocked?: number;
}

/** Gives the hopper its starting kit and the year's handicaps. There is no arena yet. */
export function equip(world: BreakthroughWorld, year: number, kitName: KitName): void {
  const { handicaps, kits } = world.rules;
  const kit = kits[kitName];
  if (!kit)
    throw new RangeError(
      `Unknown kit "${kitName}". The kits of these rules are: ${Object.keys(kits).join(', ')}.`,
    );
  if (!Number.isInteger(year) || year < 1 || year > handicaps.length + 1)
    throw new RangeError(
      `The year must be an integer from 1 to ${handicaps.length + 1} under these rules, not ${year}.`,
    );
  world.kit.effects.apply({ ...kit, name: kitName, ticks: Infinity, stacking: 'add' }, world);
  for (const name of kit.perks) grant(world, name);
  for (const handicap of handicaps.slice(0, year - 1)) handicap.applied(world.kit.stats, world);
}
