// How perks choose bricks, strike them and report it.
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import { mustBreak, type Blow, type Brick } from '../../balls/index.ts';
import type { PerkName } from '../kinds.ts';
import type { BreakthroughWorld } from '../world.ts';

export interface PerkBlow extends Blow {
  readonly perk?: PerkName;
}

/** `from` is where the perk reached out from, if it did. */
export const reportFired = (world: BreakthroughWorld, name: PerkName, { x, y }: Vec, from?: Vec): void =>
  world.emit({ type: 'perk-fired', name, x, y, ...(from && { from: { x: from.x, y: from.y } }) });

export function strike({ field }: BreakthroughWorld, perk: PerkName, brick: Brick, damage: number): void {
  const blow: PerkBlow = { by: 'blast', damage, perk };
  if (brick.damageFrom(blow) > 0) field.strike(brick, blow);
}

function squareDistance(a: Vec, b: Vec): number {
  const across = a.x - b.x;
  const up = a.y - b.y;
  return across * across + up * up;
}

export const isWithin = (a: Vec, b: Vec, reach: number): boolean => squareDistance(a, b) <= reach * reach;

export const nearestFirst = <Thing extends Vec>(things: readonly Thing[], to: Vec): Thing[] =>
  things
    .map((thing) => ({ thing, distance: squareDistance(thing, to) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ thing }) => thing);

export const breakableBricks = ({ arena }: BreakthroughWorld): Brick[] =>
  arena.barrier.bricks.filter(({ variant }) => mustBreak(variant));

export const anyBrick = (world: BreakthroughWorld): Brick | undefined =>
  world.random.pick(breakableBricks(world));

/** The brick at the same height on the other side of the page. */
export function mirrorOf({ arena }: BreakthroughWorld, brick: Brick): Brick | undefined {
  const x = PAGE_WIDTH - brick.x;
  return arena.barrier
    .bricksWithin({ left: x, right: x, bottom: brick.y, top: brick.y })
    .find((other) => other !== brick);
}
