import type { CommandSource } from '../../../../engine/sim/game.ts';
import type { Hopper } from '../../hopper.ts';
import type { Match } from '../match.ts';
import type { Round } from '../round.ts';
import { Rival } from './rival.ts';
import type { Temper } from './tempers.ts';

/** Plays a whole match for `player`, with a new player from `seat` in each round. */
export function eachRound(
  match: Match,
  player: number,
  seat: (round: Round, hopper: Hopper) => CommandSource,
): CommandSource {
  let seated: { readonly round: Round; readonly next: CommandSource } | undefined;
  return () => {
    const { round, phase } = match;
    if (phase !== 'race') return {};
    if (seated?.round !== round) seated = { round, next: seat(round, round.climb.hopperOf(player)) };
    return seated.next();
  };
}

export const rivalBot = (match: Match, player: number, temper: Temper): CommandSource =>
  eachRound(match, player, (round, hopper) => {
    const rival = new Rival(round, hopper, temper);
    return () => rival.next();
  });
