import { Recorder } from '../../src/engine/replay/recording.ts';
import type { Replay, RunSpec } from '../../src/engine/replay/replay.ts';
import { isOver } from '../../src/engine/sim/game.ts';
import { findMode } from '../../src/entities/catalog.ts';
import { gameOf, unknownRules, type BotSkill } from '../../src/entities/mode.ts';

/** The bot's run of a one-player mode, up to `ticks` long. */
export function botRun(
  spec: RunSpec,
  ticks: number,
  skill: BotSkill = 'sloppy',
): Replay & { hearts: number } {
  const mode = findMode(spec.mode);
  if (!mode) throw unknownRules(spec);
  const game = gameOf(mode, spec);
  const [bot, recorder] = [mode.createBot(game, { skill, player: 0 }), new Recorder(game)];
  while (game.tick < ticks && !isOver(game)) {
    const command = bot();
    game.step(command);
    recorder.record([command]);
  }
  return { ...spec, name: '', score: game.score, hearts: game.hearts, recording: recorder.recording };
}
