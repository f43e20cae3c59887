import { freeGone, type Entity } from '../../engine/sim/entity.ts';
import type { ClimbEvent, HurtCause, HurtSource } from './events.ts';
import type { Hopper } from './hopper.ts';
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

/** The game, as behaviours see it. */
export interface ClimbWorld extends World {
  readonly tick: number;
  readonly cameraY: number;
  readonly hoppers: readonly Hopper[];
  /** The highest hopper. */
  readonly leader: Hopper;
  nextId(): number;
  emit(event: ClimbEvent): void;
  /** Takes a shield or a heart. Returns false if the hopper cannot be hurt just now. */
  hurt(hopper: Hopper, source: HurtSource, cause: HurtCause): boolean;
}

export const emptyWorld = (): World => ({ platforms: [], items: [], monsters: [], hazards: [] });

export const partsOf = ({ platforms, items, monsters, hazards }: World): Entity[] => [
  ...platforms,
  ...items,
  ...monsters,
  ...hazards,
];

export function tickParts(world: ClimbWorld): void {
  for (const platform of world.platforms) if (platform.hasBehaviours) platform.tick(world);
  for (const monster of world.monsters) if (monster.hasBehaviours && !monster.gone) monster.tick(world);
  for (const hazard of world.hazards) if (hazard.hasBehaviours && !hazard.gone) hazard.tick(world);
}

/** A platform that gave way in this tick still gets its late tick. A danger that was killed does not. */
export function lateTickParts(world: ClimbWorld): void {
  for (const platform of world.platforms) if (platform.hasBehaviours) platform.lateTick(world);
  for (const monster of world.monsters) if (monster.hasBehaviours && !monster.gone) monster.lateTick(world);
  for (const hazard of world.hazards) if (hazard.hasBehaviours && !hazard.gone) hazard.lateTick(world);
}

/** Frees what is gone, and what has left the bottom of the page. */
export function freeBelow({ platforms, items, monsters, hazards }: World, cameraY: number): void {
  const lists: Entity[][] = [platforms, items, monsters, hazards];
  for (const entities of lists) {
    for (const entity of entities) entity.gone ||= entity.top < cameraY;
    freeGone(entities);
  }
}
