// The bots play a run headless, so that their thinking is no part of what the page is timed on.
import type { Command } from '../../../src/engine/sim/command.ts';
import { isOver, type CommandSource } from '../../../src/engine/sim/game.ts';
import { PAGE_WIDTH, secondsToTicks, TICKS_PER_SECOND } from '../../../src/engine/sim/units.ts';
import { findMode } from '../../../src/entities/catalog.ts';
import { findVersion, gameOf } from '../../../src/entities/mode.ts';
import type { RunRequest } from '../../../src/entities/progress/run-plan.ts';
import { createBot, type Game } from '../../../src/headless.ts';
import { buttonOf, gestureOf } from './gestures.ts';
import type { Take } from './take.ts';

export interface Second {
  /** As it ends. */
  readonly entities: number;
  readonly eventTypes: readonly string[];
}

export interface Rehearsal {
  readonly take: Take;
  readonly seconds: readonly Second[];
}

export type SeededRequest = RunRequest & { readonly seed: number };

const SWERVE_TICKS = secondsToTicks(2.7);

/** Loses a run, by going blindly from side to side. */
function blunder({ mode, tick }: Game): Command {
  const side = Math.floor(tick / SWERVE_TICKS) % 2;
  return mode === 'bricks' ? { pointerX: side * PAGE_WIDTH, fire: false } : { steer: 2 * side - 1 };
}

/** The page plays no ticks while a menu is open, so a bot that ponders is asked until it has chosen. */
function choiceOf(bot: CommandSource): number {
  for (;;) {
    const { choose } = bot();
    if (choose !== undefined) return choose;
  }
}

/** Plays under the newest rules, to the run's end. After `mostMinutes` the player sets out to lose. */
export function rehearse(request: SeededRequest, mostMinutes: number): Rehearsal {
  const mode = findMode(request.mode);
  if (!mode) throw new RangeError(`There is no mode ${request.mode}.`);
  const game: Game = gameOf(mode, { ...request, rules: findVersion(mode, 'newest')?.version ?? 0 });
  const bot = createBot(game);
  const rival = mode.players > 1 ? createBot(game, { player: 1 }) : undefined;
  const touches: Pick<Take, 'drags' | 'presses' | 'answers'> = { drags: [], presses: {}, answers: [] };
  const seconds: Second[] = [];
  let eventTypes: string[] = [];

  function nextCommand(): Command {
    if (game.menu) {
      const choose = choiceOf(bot);
      touches.answers.push(buttonOf(choose, game.menu));
      touches.drags.push(0);
      return { choose };
    }
    const command = game.tick < secondsToTicks(60 * mostMinutes) ? bot() : blunder(game);
    const { drag, tap, use } = gestureOf(command, game);
    touches.drags.push(drag);
    if (tap ?? use) touches.presses[game.tick] = { tap, use };
    return command;
  }

  while (!isOver(game)) {
    for (const { type } of game.step(nextCommand(), rival?.() ?? {})) eventTypes.push(type);
    if (game.tick % TICKS_PER_SECOND !== 0) continue;
    seconds.push({ entities: game.snapshot().entities.length, eventTypes });
    eventTypes = [];
  }
  return { take: { request, ...touches, ticks: game.tick, score: game.score }, seconds };
}
