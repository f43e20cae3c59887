// A run goes round this loop, which `game.arena.phase` and `game.state` follow:
//
//   'ahead'     The hopper climbs. The arena is already laid above, and scrolls into view.
//   'fighting'  From `wall-reached`. The camera pins, balls serve themselves and the ink speeds up.
//               `wall-opened` comes with the first draught.
//   'leaving'   From `draught-caught`. The hopper is carried up, and cannot steer.
//   'cleared'   From `wall-cleared`, as its feet pass the top. What was left of the wall is gone.
//   At the top of that rise come `perks-offered` and the state 'choosing', in which nothing moves.
//   `command.choose`, an index into `game.offer`, gives `perk-chosen` and a new `game.arena`.
//
// `game.climb` is a whole `ClimbGame`, whose events pass through. The ink's touch is its `hurt` or
// `shield-broke` with the variant 'ink'. Balls, bricks and drops report as they do in Bricks.
import type { At, BallEvent, PlacedBrick } from '../balls/index.ts';
import type { ClimbEvent } from '../climb/index.ts';
import type { GuardianName, PerkName } from './kinds.ts';

/** A brick that fell with its wall. */
export interface Rubble extends PlacedBrick {
  readonly x: number;
  readonly y: number;
}

export type BreakthroughEvent = ClimbEvent | BallEvent | ArenaEvent;

/** `x` and `y` are the world centre of the entity that `id` names, or else of the hopper. */
export type ArenaEvent = At<
  | { type: 'wall-reached'; number: number; guardian: GuardianName | null }
  // `streak` counts the headers since a ball was last lost, this one included.
  | { type: 'header'; id: number; chain: number; streak: number }
  // At the mouth of the draught.
  | { type: 'wall-opened'; number: number }
  | { type: 'draught-caught' }
  | {
      type: 'wall-cleared';
      number: number;
      guardian: GuardianName | null;
      ticks: number;
      rubble: readonly Rubble[];
    }
  // At its weak spot.
  | { type: 'guardian-hit'; name: GuardianName; health: number }
  | { type: 'guardian-beaten'; name: GuardianName; rubble: readonly Rubble[] }
  // A boost has run the hopper into the wall.
  | { type: 'rammed' }
  // The ink has thrown the hopper, whether or not that hurt.
  | { type: 'splashed' }
  | { type: 'perks-offered'; names: readonly PerkName[] }
  | { type: 'perk-chosen'; name: PerkName }
  // Where a perk has just done its work.
  | { type: 'perk-fired'; name: PerkName }
>;
