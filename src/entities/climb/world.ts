import { freeGone, type Entity } from '../../engine/sim/entity.ts';
import type { Hazard } from './hazard.ts';
import type { Item } from './item.ts';
import type { Monster } from './monster.ts';
import type { Platform } from './platform.ts';

/** What a course is made of, each list in the order in which it was laid: from the bottom up. */
export interface World {
  readonly platforms: Platform[];
  readonly items: Item[];
  readonly monsters: Monster[];
  readonly hazards: Hazard[];
}

export const emptyWorld = (): World => ({ platforms: [], items: [], monsters: [], hazards: [] });

export const partsOf = ({ platforms, items, monsters, hazards }: World): Entity[] => [
  ...platforms,
  ...items,
  ...monsters,
  ...hazards,
];

/** Puts every patrol where the end of `tick` finds it. */
export function moveWorld({ platforms, monsters, hazards }: World, tick: number): void {
  for (const platform of platforms) platform.moveTo(tick);
  for (const monster of monsters) monster.moveTo(tick);
  for (const hazard of hazards) hazard.moveTo(tick);
}

/** Frees what is gone, and what has left the bottom of the page. */
export function freeBelow({ platforms, items, monsters, hazards }: World, cameraY: number): void {
  const lists: Entity[][] = [platforms, items, monsters, hazards];
  for (const entities of lists) {
    for (const entity of entities) entity.gone ||= entity.top < cameraY;
    freeGone(entities);
  }
}
