// A run goes round this loop, which `game.arena.phase` and `game.state` follow:
//
//   'ahead'     The hopper climbs. The arena is already laid above, and scrolls into view.
//   'fighting'  From `wall-reached`. The camera pins, balls serve themselves and the ink speeds up.
//               `wall-opened` comes with the first draught.
//   'leaving'   From `draught-caught`. The hopper is carried up, and cannot steer.
//   'cleared'   From `wall-cleared`, as its feet pass the top. What was left of the wall is gone.
//   At the top of that rise come `perks-offered` and the state 'choosing', in which nothing moves.
//   `command.choose`, an index into `game.menu.options`, gives `perk-chosen` and a new `game.arena`.
//   A shop, on the climb, and the choice after a win are menus too.
//
// `game.climb` is a whole `ClimbGame`, whose events pass through. The ink's touch is its `hurt` or
// `shield-broke` with the variant 'ink'. Balls, bricks and drops report as they do in Bricks.
import type { Vec } from '../../engine/sim/vec.ts';
import type { At, BallEvent, PlacedBrick } from '../balls/index.ts';
import type { ArenaEnemy, ClimbEvent } from '../climb/index.ts';
import type { AttackName, GuardianName, PerkName, Room } from './kinds.ts';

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
  // `rubble` is what slid under the wall, if anything did.
  | { type: 'draught-caught'; rubble?: readonly Rubble[] }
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
  // Where a perk has just done its work. `from` is where it reached out from, if it did.
  | { type: 'perk-fired'; name: PerkName; from?: Vec }
  // After the `perk-chosen` or `bought` of a fusion.
  | { type: 'fused'; name: PerkName; parents: readonly PerkName[] }
  // `worth` is how many stars it counts for.
  | { type: 'star-caught'; id: number; worth: number }
  | { type: 'multiplier-changed'; multiplier: number; previous: number }
  | { type: 'dived' | 'dive-landed' }
  // After the `header` of the same ball.
  | { type: 'smash'; id: number }
  // The bounce after a dive met no ball. At the platform that this cracked or broke, if there is one.
  | { type: 'dive-missed' }
  // Every brick is broken. `rubble` is what could not be.
  | { type: 'full-marks'; number: number; rubble: readonly Rubble[] }
  // After early `full-marks`: the wall is back, and pays more.
  | { type: 'extra-credit' }
  // `id` is a threat's. One attack can make several, and each reports.
  | { type: 'attack-announced' | 'attack-launched'; id: number; name: AttackName; enemy: ArenaEnemy }
  | { type: 'threat-popped'; id: number; name: AttackName; by: 'stomp' | 'ball' | 'perk' }
  // At its weak spot. `phase` is 2 or 3.
  | { type: 'guardian-phase'; name: GuardianName; phase: number }
  | { type: 'room-chosen'; room: Room; number: number }
  | { type: 'shop-opened' }
  | { type: 'bought'; item: 'perk' | 'heart' | 'reroll'; name?: PerkName; price: number }
  | { type: 'notebook-won'; year: number }
  // A Daily's, in place of `notebook-won`.
  | { type: 'finished' }
>;
