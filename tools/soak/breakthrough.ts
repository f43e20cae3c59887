// One seeded run of arenas with random commands, perks and boosts, and hearts that never run out.
import { circle, overlaps } from '../../src/engine/sim/collision/index.ts';
import type { Command } from '../../src/engine/sim/command.ts';
import { Random } from '../../src/engine/sim/random.ts';
import { PAGE_WIDTH } from '../../src/engine/sim/units.ts';
import { BreakthroughGame } from '../../src/entities/breakthrough/breakthrough-game.ts';
import { BREAKTHROUGH_1 } from '../../src/entities/breakthrough/rules/v1/breakthrough.ts';
import { body, shrunk } from '../../src/entities/climb/outline.ts';
import { skipClimb } from '../sweep/breakthrough/play.ts';

/** Pixels by which two things may touch without one being inside the other. */
const GRAZE = 0.01;
const BOOSTS = BREAKTHROUGH_1.climb.items.filter(({ rise }) => rise);

export function soakBreakthrough(seed: number, ticks: number) {
  const random = new Random(seed);
  const game = new BreakthroughGame(BREAKTHROUGH_1, seed, random.integer(1, 20));
  const { hopper } = game;
  game.grantSkippedPerks();
  hopper.hearts = hopper.maxHearts = Infinity;
  let command: Command = {};
  let [contacts, ticksLeaving] = [0, 0];
  let fault;
  while (!fault && game.tick < ticks) {
    if (game.arena.phase === 'ahead') skipClimb(game);
    if (game.arena.phase === 'fighting' && random.chance(0.001)) hopper.launch(random.pick(BOOSTS));
    if (random.chance(0.05))
      command = { steer: random.between(-1.5, 1.5), fire: random.chance(0.5), choose: random.integer(0, 3) };
    contacts += game.step(command).filter(({ type }) => /^(brick-|wall-hit|header)/.test(type)).length;
    ticksLeaving = game.arena.phase === 'leaving' ? ticksLeaving + 1 : 0;
    fault =
      ticksLeaving > BREAKTHROUGH_1.draught.rise.ticks ? 'The hopper is stuck in a draught' : findFault(game);
  }
  return { fault: fault && `Seed ${seed}, tick ${game.tick}. ${fault}.`, ticks: game.tick, contacts };
}

export function findFault({ arena, balls, bricks, hopper, state }: BreakthroughGame): string | undefined {
  const solids = [...bricks.map(({ shape }) => shape), ...arena.barrier.bodies];
  if (state === 'lost') return 'The hopper fell through the ink';
  const inside = body(shrunk(hopper, GRAZE), hopper);
  if (solids.some((solid) => overlaps(inside, solid))) return 'The hopper is inside the wall';
  for (const ball of balls) {
    const core = circle(ball, ball.radius - GRAZE);
    const { left, right, top } = core.bounds;
    if (left < 0 || right > PAGE_WIDTH || top > arena.ceilingY) return 'A ball has left the arena';
    if (solids.some((solid) => overlaps(core, solid))) return 'A ball is inside the wall';
  }
  return undefined;
}
