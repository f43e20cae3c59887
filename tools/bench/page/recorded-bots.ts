// Stands in for the game's bots, with commands that they gave earlier: their thinking is not the game's cost.
import type { CommandSource, Game } from '../../../src/engine/sim/game.ts';

const recordedBot =
  (game: Game, { player = 0 } = {}): CommandSource =>
  () =>
    window.recording[game.tick]?.[player] ?? {};

export {
  recordedBot as createBreakthroughBot,
  recordedBot as createBricksBot,
  recordedBot as createClimbBot,
};
