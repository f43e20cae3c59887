// Damage alone adds little to a score, since a wall has only so many bricks. So every fusion spills stars.
import type { Vec } from '../../../engine/sim/vec.ts';
import type { PerkName } from '../kinds.ts';
import type { BreakthroughWorld } from '../world.ts';
import type { Perk } from './kit.ts';

/** 1 for the first copy of a fusion, and three times as much with each further one. */
export const payFactorOf = ({ kit }: BreakthroughWorld, fusion: PerkName): number =>
  kit.perks.reduce((factor, name) => (name === fusion ? 3 * factor : factor), 1) / 3;

/** `pay` is in bricks' worth of stars. */
export const payOut = (world: BreakthroughWorld, fusion: PerkName, at: Vec, pay: number): void =>
  world.starField.spillFrom(at, pay * payFactorOf(world, fusion));

/** Pays for each of the fusion's own blows. */
export const paying = (name: PerkName, pay: number): Perk => ({
  name,
  brickDamaged(world, brick, { perk }) {
    if (perk === name) payOut(world, name, brick, pay);
  },
});
