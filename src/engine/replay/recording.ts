import type { Command } from '../sim/command.ts';
import type { Game } from '../sim/game.ts';
import { hashText } from '../sim/hash.ts';
import { secondsToTicks } from '../sim/units.ts';
import { CommandLog } from './command-log.ts';

export const MAX_REPLAY_HOURS = 3;
export const MAX_REPLAY_TICKS = secondsToTicks(MAX_REPLAY_HOURS * 3600);
export const TICKS_PER_CHECK = 1000;

/** What the players did, and checks that tell whether a game still answers as it did. */
export interface Recording {
  readonly ticks: number;
  /** One a player. */
  readonly logs: readonly CommandLog[];
  /** A check of the state after every TICKS_PER_CHECK ticks. */
  readonly checks: readonly number[];
  readonly finalCheck: number;
}

/** Covers only tick, score, hearts and the player's position, so that the rest of a game can be reshaped freely. */
export function stateHash(game: Game): number {
  const { tick, score, hearts, entities } = game.snapshot();
  const player = entities.find(({ kind }) => kind === 'hopper' || kind === 'paddle');
  return hashText([tick, score, hearts, player?.x, player?.y].join());
}

/** Two bytes' worth of the hash, to keep links short. */
export const stateCheck = (game: Game): number => stateHash(game) >>> 18;

/** Writes down a run of any game, from its first tick. */
export class Recorder {
  private readonly logs: readonly CommandLog[];
  private readonly checks: number[] = [];

  constructor(
    private readonly game: Game,
    players = 1,
  ) {
    this.logs = Array.from({ length: players }, () => new CommandLog());
  }

  /** Call after each step, with the commands that it was given. */
  record(commands: readonly Command[]): void {
    const { tick } = this.game;
    if (tick > MAX_REPLAY_TICKS) return;
    this.logs.forEach((log, player) => log.push(commands[player] ?? {}));
    if (tick % TICKS_PER_CHECK === 0) this.checks.push(stateCheck(this.game));
  }

  /** The run so far, valid until the next step. Undefined once it is too long to keep. */
  get recording(): Recording | undefined {
    const { game, logs, checks } = this;
    if (game.tick > MAX_REPLAY_TICKS) return undefined;
    return { ticks: game.tick, logs, checks, finalCheck: stateCheck(game) };
  }
}

/** At most `ticks` of a recording, at a cost that does not depend on the rest. Both are whole numbers of checks. */
export function sliceRecording(whole: Recording, from: number, ticks: number): Recording {
  const to = Math.min(from + ticks, whole.ticks);
  return {
    ticks: to - from,
    logs: whole.logs.map((log) => new CommandLog().append(log, from, to)),
    checks: whole.checks.slice(from / TICKS_PER_CHECK, Math.floor(to / TICKS_PER_CHECK)),
    finalCheck: whole.finalCheck,
  };
}

/** Undoes `sliceRecording`. */
export function joinRecordings(slices: readonly Recording[]): Recording {
  const logs: CommandLog[] = [];
  for (const slice of slices)
    slice.logs.forEach((log, player) => (logs[player] ??= new CommandLog()).append(log));
  return {
    ticks: logs[0]?.length ?? 0,
    logs,
    checks: slices.flatMap(({ checks }) => checks),
    finalCheck: slices.at(-1)?.finalCheck ?? 0,
  };
}
