// All that Breakthrough may use of balls, brick walls and drops, besides the released rules.
export type { BallEffect } from './ball-effect.ts';
export { BallField, wallSolid, type BallFieldHost } from './ball-field.ts';
export type { Solid } from './ball-world.ts';
export { SKIN, type Ball } from './ball.ts';
export { steepen, turn, turnToward } from './direction.ts';
export type { Drop } from './drop.ts';
export type { At, BallEvent } from './events.ts';
export { fly, returnBall } from './flight.ts';
export { xAfter } from './forecast.ts';
export {
  GUARDIAN_NAMES,
  mustBreak,
  type AttackName,
  type DropKind,
  type EffectName,
  type GuardianName,
} from './kinds.ts';
export type { BallFieldRules, SpillRules } from './rules/ball-rules.ts';
export { spillStars, Star } from './star.ts';
export { MAX_HEALTH, type CellSize, type PlacedBrick } from './wall/brick-spec.ts';
export { BrickWall, type StrikeResult, type WallWorld } from './wall/brick-wall.ts';
export { Brick, isShielded, type Blow } from './wall/brick.ts';
export { readRows } from './wall/read-rows.ts';
export { BarrierPart } from './wall/barrier-part.ts';
export { Hazard, puddles, rebounds, turnAtSides, type HazardPlan, type Launch } from './hazard.ts';
export type { GuardianBody, Limb } from './rules/guardian-body.ts';
