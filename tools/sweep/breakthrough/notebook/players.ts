// Whole runs of the notebook, by bots that see and by players that do not.
import type { Command } from '../../../../src/engine/sim/command.ts';
import { isOver, type CommandSource } from '../../../../src/engine/sim/game.ts';
import { secondsToTicks, TICKS_PER_SECOND } from '../../../../src/engine/sim/units.ts';
import { createBreakthroughBot } from '../../../../src/entities/breakthrough/bot/breakthrough-bot.ts';
import type { BreakthroughGame } from '../../../../src/entities/breakthrough/breakthrough-game.ts';

const MAX_RUN_TICKS = secondsToTicks(1200);
const SWEEP_TICKS = secondsToTicks(0.65);
const DIVE_TICKS = secondsToTicks(0.8);

const sweep = (tick: number): Command => ({ steer: Math.floor(tick / SWEEP_TICKS) % 2 === 0 ? 1 : -1 });

export const BLIND_PLAY = {
  'one key': (): Command => ({ steer: 1 }),
  sweep,
  'sweep with dives': (tick: number): Command => ({ ...sweep(tick), use: tick % DIVE_TICKS === 0 }),
};

/** Blind while a barrier is shut. The sloppy bot climbs, picks, and walks to the draught for it. */
export function blindPlayer(game: BreakthroughGame, play: (tick: number) => Command): CommandSource {
  const bot = createBreakthroughBot(game, { skill: 'sloppy' });
  return () => {
    const { arena, hopper, state } = game;
    if (state !== 'playing' || arena.phase !== 'fighting') return bot();
    // The bot must see each phase go by, to start afresh on the next climb.
    if (arena.ticks <= 1) bot();
    const [draught] = arena.draughts;
    return draught
      ? { steer: ((draught.left + draught.right) / 2 - hopper.x) / hopper.width }
      : play(game.tick);
  };
}

export type Run = ReturnType<typeof playNotebook>;

export function playNotebook(game: BreakthroughGame, player: CommandSource) {
  const hurts: string[] = [];
  let [playTicks, climbTicks, wallsOpened] = [0, 0, 0];
  while (!isOver(game) && game.tick < MAX_RUN_TICKS) {
    if (game.state === 'playing') playTicks++;
    if (game.state === 'playing' && game.arena.phase === 'ahead') climbTicks++;
    for (const event of game.step(player())) {
      if (event.type === 'hurt') hurts.push(event.variant);
      if (event.type === 'wall-opened') wallsOpened++;
    }
  }
  const { score, hasWon, wallsCleared, starsCaught } = game;
  const [seconds, climbSeconds] = [playTicks / TICKS_PER_SECOND, climbTicks / TICKS_PER_SECOND];
  return { score, hasWon, wallsCleared, wallsOpened, starsCaught, seconds, climbSeconds, hurts };
}
