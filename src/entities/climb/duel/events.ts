import type { ClimbEvent } from '../events.ts';
import type { ChapterName } from '../kinds.ts';
import type { Opponent, PrankKind } from './kinds.ts';

/** What `player` did, at a place in the world. */
type RoundEvent = Readonly<
  { player: number; x: number; y: number } & (
    | { type: 'head-bounced'; isDive: boolean }
    | { type: 'prank-taken'; variant: PrankKind }
    | { type: 'prank-thrown'; variant: PrankKind }
    | { type: 'prank-dodged'; variant: PrankKind }
    // `player` threw it, or passed it on. A weight can hit its own thrower.
    | { type: 'prank-hit'; variant: PrankKind; victim: number }
    | { type: 'bomb-passed' }
  )
>;

type MatchEvent = Readonly<
  | { type: 'counted'; beatsLeft: number }
  | { type: 'round-began'; round: number; name: ChapterName }
  | { type: 'ink-rose' }
  | { type: 'round-won'; player: number; opponent: Opponent; isUnhurt: boolean }
  | { type: 'round-drawn' }
  // A sweep lost no round, and a comeback was two rounds down.
  | { type: 'match-won'; player: number; opponent: Opponent; isSweep: boolean; isComeback: boolean }
>;

export type DuelEvent = ClimbEvent | RoundEvent | MatchEvent;

const OWN_TYPES: Readonly<Record<(RoundEvent | MatchEvent)['type'], true>> = {
  'head-bounced': true,
  'prank-taken': true,
  'prank-thrown': true,
  'prank-dodged': true,
  'prank-hit': true,
  'bomb-passed': true,
  counted: true,
  'round-began': true,
  'ink-rose': true,
  'round-won': true,
  'round-drawn': true,
  'match-won': true,
};

export const isClimbEvent = (event: DuelEvent): event is ClimbEvent => !(event.type in OWN_TYPES);
