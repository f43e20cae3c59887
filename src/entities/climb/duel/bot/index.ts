import type { CommandSource } from '../../../../engine/sim/game.ts';
import { createClimbBot, type ClimbBotOptions } from '../../bot/climb-bot.ts';
import { Match } from '../match.ts';
import type { Duel } from '../mode.ts';
import { eachRound, rivalBot } from './duel-bot.ts';
import { TEMPERS } from './tempers.ts';

/** In a match, the skilled bot is the hard rival, and the sloppy one only climbs. */
export function createDuelBot(game: Duel, options: Required<ClimbBotOptions>): CommandSource {
  const { skill, player } = options;
  if (!(game instanceof Match)) return createClimbBot(game, options);
  if (skill === 'skilled') return rivalBot(game, player, TEMPERS.hard);
  return eachRound(game, player, ({ climb }) => createClimbBot(climb, options));
}
