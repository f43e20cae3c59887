import { isOver, type CommandSource } from '../../../engine/sim/game.ts';
import type { ClimbGame } from '../climb-game.ts';
import { searchingBot } from './searching-bot.ts';
import { sloppyBot } from './sloppy-bot.ts';

const BOTS = { skilled: searchingBot, sloppy: sloppyBot };

export interface ClimbBotOptions {
  readonly skill?: keyof typeof BOTS;
  readonly player?: number;
}

export function createClimbBot(
  game: ClimbGame,
  { skill = 'skilled', player = 0 }: ClimbBotOptions = {},
): CommandSource {
  const bot = BOTS[skill](game, game.hopperOf(player));
  return () => (isOver(game) ? {} : bot());
}
