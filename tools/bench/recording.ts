import type { Command } from '../../src/engine/sim/command.ts';
import { findMode, type Mode } from '../../src/entities/catalog.ts';
import { createBot, createGame } from '../../src/headless.ts';
import { SEED } from './part.ts';

export interface Recording {
  readonly mode: Mode;
  /** For each tick, a command a player. */
  readonly commands: Command[][];
  /** The score before each tick, to tell whether a playback kept to the run. */
  readonly scores: number[];
}

/** The bots' first `ticks` of a mode, played headless. */
export function record(mode: Mode, ticks: number): Recording {
  const game = createGame({ mode, seed: SEED });
  const bots = Array.from({ length: findMode(mode)?.players ?? 1 }, (_, player) =>
    createBot(game, { player }),
  );
  const scores: number[] = [];
  const commands = Array.from({ length: ticks }, () => {
    const given = bots.map((bot) => bot());
    scores.push(game.score);
    game.step(...given);
    return given;
  });
  return { mode, commands, scores };
}
