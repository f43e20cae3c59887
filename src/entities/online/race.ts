// A live race, as the page and the server both see it.
import * as v from 'valibot';
import type { RunSpec } from '../../engine/replay/replay.ts';
import { Count, Seed } from '../../engine/sim/stored-format.ts';
import { withPlaces } from './boards.ts';

export const RACERS = { fewest: 2, most: 30 };

/** How often a racer says where they are. */
export const POSITION_MS = 64;

/** Where a room's sockets connect. */
export const LIVE_PATH = 'api/live';

export const raceRun = (seed: number): RunSpec => ({
  mode: 'arcade',
  rules: 2,
  seed,
  start: { isRace: true },
});

/** What the replay showed. */
const Result = v.object({ hasFinished: v.boolean(), ticks: Count, height: Count });

const Racer = v.object({
  /** Stays the same for as long as they are in the room. */
  seat: Count,
  name: v.string(),
  isPresent: v.boolean(),
  /** Whether they were there when this round began. */
  isRacing: v.boolean(),
  result: v.optional(Result),
});

export const Room = v.object({
  code: v.string(),
  /** Of two copies, the later has the higher. */
  revision: Count,
  /** From 1. It is 0 until the first race. */
  round: Count,
  seed: Seed,
  /** From when it was sent, so that clocks need not agree. Negative once past. */
  startsInMs: v.number(),
  endsInMs: v.number(),
  racers: v.array(Racer),
});

export type RaceResult = v.InferOutput<typeof Result>;
export type Racer = v.InferOutput<typeof Racer>;
export type Room = v.InferOutput<typeof Room>;

const Whole = v.pipe(v.number(), v.integer(), v.minValue(-1e7), v.maxValue(1e7));
/** A hopper's tick, x and y. It is only drawn, and decides nothing. */
export const Position = v.strictTuple([Whole, Whole, Whole]);
export type Position = v.InferOutput<typeof Position>;
export type SeatPosition = [seat: number, ...Position];

export interface RacerMessages {
  position(position: Position): void;
}

export interface RoomMessages {
  room(room: Room): void;
  positions(positions: SeatPosition[]): void;
}

/** Who may start a race: of those present, the one who came first. */
export const leaderOf = ({ racers }: Room): Racer | undefined => racers.find(({ isPresent }) => isPresent);

/** Negative if `a` did better. */
function compareResults(a: RaceResult, b: RaceResult): number {
  if (a.hasFinished !== b.hasFinished) return a.hasFinished ? -1 : 1;
  return a.hasFinished ? a.ticks - b.ticks : b.height - a.height;
}

/** Those with a result: the finishers by their time, and then the rest by their height. */
export function placesIn({ racers }: Room) {
  const proved = racers.flatMap(({ result, ...racer }) => (result ? { ...racer, result } : []));
  proved.sort((a, b) => compareResults(a.result, b.result));
  return withPlaces(proved, (a, b) => compareResults(a.result, b.result) === 0);
}
