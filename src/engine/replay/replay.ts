import type { Command } from '../sim/command.ts';
import type { Game } from '../sim/game.ts';
import { hashText } from '../sim/hash.ts';
import { secondsToTicks } from '../sim/units.ts';
import { CommandLog } from './command-log.ts';

export const MAX_REPLAY_HOURS = 3;
export const MAX_REPLAY_TICKS = secondsToTicks(MAX_REPLAY_HOURS * 3600);
export const TICKS_PER_CHECK = 1000;

export interface Replay {
  readonly mode: string;
  /** The version of the mode's rules. */
  readonly rules: number;
  readonly seed: number;
  /** Who played it, as they typed it. */
  readonly name: string;
  /** The result that it claims. Only playing it gives the true one. */
  readonly score: number;
  readonly log: CommandLog;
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

/** Writes down a run of any game. */
export class Recorder {
  private readonly log = new CommandLog();
  private readonly checks: number[] = [];

  constructor(
    private readonly game: Game,
    private readonly rules: number,
  ) {}

  /** Call after each step, with the command that it was given. */
  record(command: Command): void {
    if (this.game.tick > MAX_REPLAY_TICKS) return;
    this.log.push(command);
    if (this.log.length % TICKS_PER_CHECK === 0) this.checks.push(stateCheck(this.game));
  }

  /** The run so far, valid until the next step. Undefined once it is too long to keep. */
  get replay(): Replay | undefined {
    const { game, rules, log, checks } = this;
    if (game.tick > MAX_REPLAY_TICKS) return undefined;
    const { mode, seed, score } = game;
    return { mode, rules, seed, name: '', score, log, checks, finalCheck: stateCheck(game) };
  }
}
