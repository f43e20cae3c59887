import { freeGone, type Entity } from '../../engine/sim/entity.ts';
import type { Random } from '../../engine/sim/random.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import type { Attack } from './attack.ts';
import type { Bullet } from './bullet.ts';
import type { Finale } from './finale.ts';
import type { AttackRules, Chapter, ClimbRules, MonsterRules } from './rules/climb-rules.ts';
import type { Star } from './star.ts';
import type { ClimbEvent, PartEvent, HurtCause, HurtSource } from './events.ts';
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
  readonly stars: Star[];
}

/** The game, as behaviours see it. */
export interface ClimbWorld extends World {
  readonly rules: ClimbRules;
  readonly attacks: Attack[];
  readonly bullets: readonly Bullet[];
  readonly chapter: Chapter;
  readonly finale: Finale | undefined;
  /** From 0 at the start to 1 at the course's `finalHeight`. */
  readonly difficulty: number;
  /** For play. The course has a stream of its own. */
  readonly random: Random;
  /** On platforms, by all hoppers. */
  readonly landings: number;
  readonly wind: number;
  readonly tick: number;
  readonly cameraY: number;
  readonly hoppers: readonly Hopper[];
  /** The highest hopper. */
  readonly leader: Hopper;
  nextId(): number;
  emit(event: ClimbEvent): void;
  /** Emits an event that `part` caused. */
  report(part: Entity, event: PartEvent): void;
  /** `at` is its centre. Its behaviours' `laid` and `catchUp` are not called. */
  spawn(rules: MonsterRules, at: Vec): Monster;
  attack(rules: AttackRules, at: Vec, velocity?: Vec): Attack;
  /** Bursts a platform. It comes back after `ticks`, if its place is still on the page. */
  burst(platform: Platform, ticks: number): void;
  /** Takes a shield or a heart. Returns false if the hopper cannot be hurt just now. */
  hurt(hopper: Hopper, source: HurtSource, cause: HurtCause): boolean;
}

export const emptyWorld = (): World => ({ platforms: [], items: [], monsters: [], hazards: [], stars: [] });

export const partsOf = ({ platforms, items, monsters, hazards, stars }: World): Entity[] => [
  ...platforms,
  ...items,
  ...monsters,
  ...hazards,
  ...stars,
];

export function tickParts(world: ClimbWorld): void {
  for (const platform of world.platforms) if (platform.hasBehaviours) platform.tick(world);
  for (const monster of world.monsters) if (monster.hasBehaviours && !monster.gone) monster.tick(world);
  for (const hazard of world.hazards) if (hazard.hasBehaviours && !hazard.gone) hazard.tick(world);
  for (const attack of world.attacks) if (!attack.gone) attack.tick(world);
}

/** A platform that gave way in this tick still gets its late tick. A danger that was killed does not. */
export function lateTickParts(world: ClimbWorld): void {
  for (const platform of world.platforms) if (platform.hasBehaviours) platform.lateTick(world);
  for (const monster of world.monsters) if (monster.hasBehaviours && !monster.gone) monster.lateTick(world);
  for (const hazard of world.hazards) if (hazard.hasBehaviours && !hazard.gone) hazard.lateTick(world);
  for (const attack of world.attacks) if (!attack.gone) attack.lateTick(world);
}

/** Frees what is gone, and what has left the bottom of the page, but for `spared`. */
export function freeBelow(
  { platforms, items, monsters, hazards, stars }: World,
  cameraY: number,
  spared?: Entity,
): void {
  // Platforms are the most, and a loop of their own is several times quicker than a shared one.
  if (platforms.some((platform) => platform.gone || platform.top < cameraY)) free(platforms, cameraY);
  if (items.length > 0) free(items, cameraY);
  if (monsters.length > 0) free(monsters, cameraY, spared);
  if (hazards.length > 0) free(hazards, cameraY, spared);
  if (stars.some((star) => star.gone || star.top < cameraY)) free(stars, cameraY);
}

function free(entities: Entity[], cameraY: number, spared?: Entity): void {
  for (const entity of entities) entity.gone ||= entity.top < cameraY && entity !== spared;
  freeGone(entities);
}
