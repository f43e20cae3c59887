// Whole runs of the notebook, by bots that see and by players that do not.
import type { Command } from '../../../../src/engine/sim/command.ts';
import { isOver, type CommandSource } from '../../../../src/engine/sim/game.ts';
import { secondsToTicks, TICKS_PER_SECOND } from '../../../../src/engine/sim/units.ts';
import { createBreakthroughBot } from '../../../../src/entities/breakthrough/bot/breakthrough-bot.ts';
import { BreakthroughGame } from '../../../../src/entities/breakthrough/breakthrough-game.ts';
import { BREAKTHROUGH_2 } from '../../../../src/entities/breakthrough/rules/v2/breakthrough.ts';

const MAX_RUN_TICKS = secondsToTicks(1200);
const SWEEP_TICKS = secondsToTicks(0.65);
const DIVE_TICKS = secondsToTicks(0.8);

const sweep = (tick: number): Command => ({ steer: Math.floor(tick / SWEEP_TICKS) % 2 === 0 ? 1 : -1 });

/** Blind while a barrier is shut. The sloppy bot climbs, picks, and walks to the draught for it. */
function blindPlayer(game: BreakthroughGame, play: (tick: number) => Command): CommandSource {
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

const PLAYERS = {
  'one key': (game) => blindPlayer(game, () => ({ steer: 1 })),
  sweep: (game) => blindPlayer(game, sweep),
  'sweep with dives': (game) =>
    blindPlayer(game, (tick) => ({ ...sweep(tick), use: tick % DIVE_TICKS === 0 })),
  sloppy: (game) => createBreakthroughBot(game, { skill: 'sloppy' }),
  skilled: (game) => createBreakthroughBot(game),
  'last year': (game) => createBreakthroughBot(game),
  'no dives': (game) => createBreakthroughBot(game, { dives: false }),
  'random picks': (game) => createBreakthroughBot(game, { plan: [] }),
} satisfies Record<string, (game: BreakthroughGame) => CommandSource>;

export type PlayerName = keyof typeof PLAYERS;
export const PLAYER_NAMES = Object.keys(PLAYERS) as PlayerName[];

export type Run = ReturnType<typeof playNotebook>;

export function playNotebook(name: PlayerName, seed: number) {
  const year = name === 'last year' ? BREAKTHROUGH_2.handicaps.length + 1 : 1;
  const game = new BreakthroughGame(BREAKTHROUGH_2, seed, 1, { year });
  const player = PLAYERS[name](game);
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
