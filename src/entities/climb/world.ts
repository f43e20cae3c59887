import type { Item } from './item.ts';
import type { Monster } from './monster.ts';
import type { Platform } from './platform.ts';

/** What a course is made of, each list in order of height. */
export interface World {
  readonly platforms: Platform[];
  readonly items: Item[];
  readonly monsters: Monster[];
}
