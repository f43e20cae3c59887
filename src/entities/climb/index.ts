// All that another mode may use of the climb, besides `bot/index.ts` and the released rules.
export { ClimbGame } from './climb-game.ts';
export { HEART } from './effects/hopper-effects.ts';
export type { ClimbEvent, GameOverCause, HurtCause, HurtSource } from './events.ts';
export type { Hopper } from './hopper.ts';
export type { ArenaEnemy } from './kinds.ts';
export type { Monster } from './monster.ts';
export { body } from './outline.ts';
export { patrolPosition, type Patrol } from './patrol.ts';
export { isStep, type Platform } from './platform.ts';
export { arc, heightAfter, type Rise } from './rise.ts';
export type { ClimbRules, Range } from './rules/climb-rules.ts';
export type { Theme } from './rules/theme.ts';
export type { Pattern, PlacedPlatform, Tier } from './rules/pattern.ts';
