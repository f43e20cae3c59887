// The rows of the newest migration. A time is in milliseconds since 1970, and a flag is 0 or 1.
import type { Kysely } from 'kysely';
import type { ContestMode } from '../../entities/online/boards.ts';

type Flag = number;

export interface PlayerRow {
  /** The digest of their key. It never leaves the server. */
  id: string;
  name: string;
  is_name_hidden: Flag;
}

export interface RunRow {
  id: string;
  player: string;
  /** The same for a replay that is sent twice. */
  digest: string;
  /** The same for any replay that plays out alike, whatever else in it was changed. */
  trace: string;
  /** Null if it does not rank. */
  board: string | null;
  /** The date that it ranks on. */
  day: string;
  /** Its mode, rules and seed, if nothing else sets it apart from a contest's. */
  course: string | null;
  /** What it leaves for the next level of Bricks. */
  carries_out: string | null;
  score: number;
  is_slow: Flag;
  is_hidden: Flag;
  sent_at: number;
  replay: string;
}

/** A player's best in one list: a board's day, week or all time, or a contest. */
export interface EntryRow {
  list: string;
  player: string;
  score: number;
  run: string;
}

/** How many of a list's entries have a score in the band that begins at `lowest`. */
export interface BandRow {
  list: string;
  lowest: number;
  entries: number;
}

export interface ClubRow {
  code: string;
  name: string;
  maker: string;
}

export interface MemberRow {
  id: string;
  club: string;
  player: string;
  /** Given by the club's maker. */
  name: string | null;
  is_removed: Flag;
  joined_at: number;
}

export interface ContestRow {
  id: string;
  club: string;
  mode: ContestMode;
  rules: number;
  seed: number;
  starts_at: number;
  ends_at: number;
}

export interface RoomRow {
  code: string;
  revision: number;
  round: number;
  seed: number;
  starts_at: number;
  ends_at: number;
  used_at: number;
}

export interface RacerRow {
  room: string;
  player: string;
  seat: number;
  /** The id of their socket, and when its process last vouched for it. */
  socket: string | null;
  seen_at: number;
  is_racing: Flag;
  /** As JSON. */
  result: string | null;
}

export interface LinkRow {
  id: string;
  player: string;
  digest: string;
  fragment: string;
  /** As JSON. */
  preview: string;
}

export type Queries = Kysely<{
  write_lock: { turn: number };
  players: PlayerRow;
  runs: RunRow;
  entries: EntryRow;
  bands: BandRow;
  clubs: ClubRow;
  members: MemberRow;
  contests: ContestRow;
  rooms: RoomRow;
  racers: RacerRow;
  links: LinkRow;
}>;
