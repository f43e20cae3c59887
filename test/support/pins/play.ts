// Plays a pin's commands and hashes what happens. The stored hashes depend on what is hashed here, and how.
import { createHash } from 'node:crypto';
import { BreakthroughGame } from '../../../src/entities/breakthrough/breakthrough-game.ts';
import { BREAKTHROUGH_MODE } from '../../../src/entities/breakthrough/mode.ts';
import { BricksGame } from '../../../src/entities/bricks/bricks-game.ts';
import { ClimbGame } from '../../../src/entities/climb/climb-game.ts';
import { viewCourse } from '../../../src/entities/climb/course/course.ts';
import { Match } from '../../../src/entities/climb/duel/match.ts';
import { ARCADE_MODE } from '../../../src/entities/climb/mode.ts';
import { gameOf } from '../../../src/entities/mode.ts';
import {
  createGame,
  generateCourse,
  readLevelSet,
  type Game,
  type GameEvent,
} from '../../../src/headless.ts';
import type { PinStart, Script } from './pin.ts';

const SNAPSHOT_TICKS = 50;
const HASH_TICKS = 500;

export type Observer = (game: Game, events: readonly GameEvent[]) => void;

export type Rules = (ClimbGame | Match | BricksGame | BreakthroughGame)['rules'];

interface PlayOptions {
  readonly observe?: Observer;
  /** Played in place of the released rules. */
  readonly rules?: Rules;
}

export function startGame({ mode, rules: version, seed, level, wall, twist }: PinStart, rules?: Rules): Game {
  if (twist) {
    const spec = { mode, rules: version, seed, start: { twist } };
    return mode === 'arcade' ? gameOf(ARCADE_MODE, spec) : gameOf(BREAKTHROUGH_MODE, spec);
  }
  const [given] = level ? readLevelSet(JSON.stringify(level)).levels : [];
  const game = createGame({ mode, rules: version, seed, ...(given && { level: given }) });
  if (game instanceof BreakthroughGame && (wall ?? rules)) {
    const restarted = new BreakthroughGame(rules && 'arena' in rules ? rules : game.rules, seed, wall);
    restarted.grantSkippedPerks();
    return restarted;
  }
  if (rules && 'pranks' in rules) return new Match(rules, seed);
  if (rules && 'paddle' in rules && game instanceof BricksGame)
    return new BricksGame(rules, seed, game.levels);
  return rules && 'course' in rules ? new ClimbGame(rules, seed) : game;
}

/** A hash for every 500 ticks and one for the end, so that a failure tells when play first differed. */
export function* hashesOf(
  start: PinStart,
  script: Script,
  { observe, rules }: PlayOptions = {},
): Generator<string> {
  const { seed, courseHeight: height } = start;
  if (height) {
    yield hashOf(
      rules && 'course' in rules ? viewCourse(rules, seed, height) : generateCourse({ ...start, height }),
    );
    return;
  }
  const game = startGame(start, rules);
  let seen: unknown[] = [stateOf(game), game.shapes()];
  for (const commands of script) {
    const events = game.step(...commands);
    observe?.(game, events);
    if (events.length > 0) seen.push(game.tick, events);
    if (game.tick % SNAPSHOT_TICKS === 0) seen.push(stateOf(game));
    if (game.tick % HASH_TICKS !== 0) continue;
    yield hashOf([seen, game.shapes()]);
    seen = [];
  }
  yield hashOf([seen, stateOf(game), game.winner ?? null]);
}

function stateOf(game: Game): unknown[] {
  const { entities, ...totals } = game.snapshot();
  return [
    totals,
    entities.map(({ kind, variant, x, y, width, height }) => [kind, variant, x, y, width, height]),
  ];
}

/** Leaves out ids, which may change, and does not depend on the order of an object's fields. */
export function hashOf(value: unknown): string {
  const words: string[] = [];
  const numbers: number[] = [];
  const add = (part: unknown): void => {
    // Adding 0 turns -0 into 0.
    if (typeof part === 'number') numbers.push(part + 0);
    else if (Array.isArray(part)) part.forEach(add);
    else if (typeof part !== 'object' || part === null) words.push(String(part));
    else {
      for (const key of Object.keys(part).sort()) {
        const field = (part as Record<string, unknown>)[key];
        if (key !== 'id' && field !== undefined) add([key, field]);
      }
    }
  };
  add(value);
  return createHash('sha256')
    .update(words.join())
    .update(Float64Array.from(numbers))
    .digest('hex')
    .slice(0, 8);
}
