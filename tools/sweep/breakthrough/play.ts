// Bots at play, in whole runs and in single arenas.
import { isOver, type CommandSource } from '../../../src/engine/sim/game.ts';
import { secondsToTicks, TICKS_PER_SECOND } from '../../../src/engine/sim/units.ts';
import {
  createBreakthroughBot,
  type BreakthroughBotOptions,
} from '../../../src/entities/breakthrough/bot/breakthrough-bot.ts';
import { BreakthroughGame } from '../../../src/entities/breakthrough/breakthrough-game.ts';
import type { BreakthroughRules } from '../../../src/entities/breakthrough/rules/breakthrough-rules.ts';
import { BREAKTHROUGH_1 } from '../../../src/entities/breakthrough/rules/v1/breakthrough.ts';
import { quantile } from '../sweep.ts';

const MAX_RUN_TICKS = secondsToTicks(900);
const MAX_FIGHT_TICKS = secondsToTicks(180);

/** One of each thickness. */
export const SAMPLE_WALLS = [1, 3, 6];

export const median = (values: readonly number[]): number => quantile(values, 0.5);
export const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;

/** Until the game is lost, or `goal` walls are cleared. */
export function playRun(game: BreakthroughGame, bot: CommandSource, goal = Infinity) {
  const climbs: number[] = [];
  const walls: { seconds: number; isGuardian: boolean }[] = [];
  let climbStart = 0;
  while (!isOver(game) && game.wallsCleared < goal && game.tick < MAX_RUN_TICKS) {
    for (const event of game.step(bot())) {
      if (event.type === 'perk-chosen') climbStart = game.tick;
      if (event.type === 'wall-reached') climbs.push((game.tick - climbStart) / TICKS_PER_SECOND);
      if (event.type === 'wall-cleared') {
        walls.push({ seconds: event.ticks / TICKS_PER_SECOND, isGuardian: event.guardian !== null });
      }
    }
  }
  return { seconds: game.tick / TICKS_PER_SECOND, climbs, walls };
}

/** Puts the hopper just above the floor of the next arena, with the camera pinned. */
export function skipClimb({ arena, climb, hopper, ink, rules }: BreakthroughGame): void {
  hopper.y = arena.floorY + hopper.height / 2;
  hopper.launch();
  climb.cameraY = arena.cameraY;
  ink.y = arena.cameraY - rules.ink.maxDepth;
}

export interface FightOptions extends BreakthroughBotOptions {
  readonly rules?: BreakthroughRules;
}

/** One arena, with hearts that never run out. */
export function fight(seed: number, wall: number, { rules = BREAKTHROUGH_1, ...options }: FightOptions) {
  const game = new BreakthroughGame(rules, seed, wall);
  const { arena, hopper } = game;
  skipClimb(game);
  hopper.hearts = hopper.maxHearts = Infinity;
  const bot = createBreakthroughBot(game, options);
  let [misses, hurts] = [0, 0];
  while (arena.phase !== 'cleared' && game.tick < MAX_FIGHT_TICKS) {
    for (const { type } of game.step(bot())) {
      if (type === 'ball-lost') misses++;
      if (type === 'hurt') hurts++;
    }
  }
  const { ticks, headers, phase } = arena;
  return { seconds: ticks / TICKS_PER_SECOND, headers, misses, hurts, isCleared: phase === 'cleared' };
}
