import type { Command } from '../../../src/engine/sim/command.ts';
import type { CommandSource } from '../../../src/engine/sim/game.ts';
import { secondsToTicks } from '../../../src/engine/sim/units.ts';
import { createClimbBot } from '../../../src/entities/climb/bot/climb-bot.ts';
import { sloppyBot } from '../../../src/entities/climb/bot/sloppy-bot.ts';
import type { ClimbGame } from '../../../src/entities/climb/climb-game.ts';

const HAND = { delayTicks: 0, easingDistance: 24 };
const FORESIGHT_TICKS = secondsToTicks(1.5);
const CAREFUL_TICKS = secondsToTicks(1.6);

/** The daring bot's commands, tried out ahead on a copy of the game. Undefined once they would lead to a hit. */
function scout(game: ClimbGame, placeError: number): () => Command | undefined {
  const copy = game.cloneAlone(0);
  const bot = sloppyBot(copy, copy.leader, { hand: { ...HAND, placeError }, isDaring: true });
  const commands: Command[] = [];
  return () => {
    while (commands.length < FORESIGHT_TICKS) {
      const command = bot();
      const isHit = copy.step(command).some(({ type }) => type === 'hurt' || type === 'shield-broke');
      if (isHit || copy.state !== 'playing') return undefined;
      commands.push(command);
    }
    return commands.shift();
  };
}

/** A skilled player who wants stars: daring while that looks safe, and otherwise the skilled bot for a while. */
export function starHunter(game: ClimbGame, placeError: number): CommandSource {
  let daring: ReturnType<typeof scout> | undefined;
  let careful = createClimbBot(game);
  let carefulUntil = 0;
  return () => {
    if (game.tick < carefulUntil) return careful();
    const command = (daring ??= scout(game, placeError))();
    if (command) return command;
    daring = undefined;
    careful = createClimbBot(game);
    carefulUntil = game.tick + CAREFUL_TICKS;
    return careful();
  };
}
