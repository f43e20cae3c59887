// One seeded game on a random level, at up to ten times top speed, with a player who tries to crush the ball.
import type { Command } from '../../src/engine/sim/command.ts';
import { Random } from '../../src/engine/sim/random.ts';
import { secondsToTicks } from '../../src/engine/sim/units.ts';
import { BricksGame } from '../../src/entities/bricks/bricks-game.ts';
import { GUARDIAN_NAMES, type EffectName } from '../../src/entities/balls/kinds.ts';
import type { Level } from '../../src/entities/bricks/levels/level.ts';
import type { BricksRules } from '../../src/entities/bricks/rules/bricks-rules.ts';
import { BRICKS_1 } from '../../src/entities/bricks/rules/v1/bricks.ts';
import { BRICKS_2 } from '../../src/entities/bricks/rules/v2/bricks.ts';
import { BallWatch } from './ball-watch.ts';
import { randomLevel } from './random-level.ts';
import { randomMachinery } from './random-machinery.ts';

const SPEED_FACTORS = [0.5, 1, 3, 10, 10];
const GIFTS: readonly EffectName[] = [
  'longer',
  'shorter',
  'extra-ball',
  'extra-ball',
  'floor',
  'end-effects',
];
const MAX_BALLS = 12;
/** The help must end any level of `randomMachinery` within this time. */
const LONGEST_LEVEL_TICKS = secondsToTicks(20 * 60);

export function soakBricks(seed: number, ticks: number) {
  return soak(BRICKS_1, randomLevel, seed, ticks).result;
}

/** With nothing to hasten the end or to free a ball, so that the machinery alone must keep it moving. */
export function soakUnhelped(seed: number, ticks: number) {
  const never = {
    nudgeTicks: Infinity,
    pierceTicks: Infinity,
    lightningTicks: Infinity,
    hopelessTicks: Infinity,
  };
  const rules = { ...BRICKS_2, pace: undefined, help: { ...BRICKS_2.help, ...never } };
  return soak(rules, randomMachinery, seed, ticks).result;
}

/** The guardian roams through whatever the level has. */
export function soakGuardian(seed: number, ticks: number) {
  const guardian = GUARDIAN_NAMES[seed % GUARDIAN_NAMES.length];
  return soak(BRICKS_2, (random) => ({ ...randomMachinery(random), guardian }), seed, ticks).result;
}

/** Plays until the level ends. */
export function soakMachinery(seed: number) {
  const { result, game } = soak(BRICKS_2, randomMachinery, seed, LONGEST_LEVEL_TICKS);
  const hasEnded = game.state === 'won';
  return {
    ...result,
    fault: result.fault ?? (hasEnded ? undefined : `Seed ${seed}. The level does not end.`),
  };
}

function soak(base: BricksRules, levelOf: (random: Random) => Level, seed: number, ticks: number) {
  const random = new Random(seed);
  const speed = base.ball.topSpeed * (random.pick(SPEED_FACTORS) ?? 1);
  const rules = { ...base, ball: { ...base.ball, serveSpeed: speed, topSpeed: speed, maxCount: MAX_BALLS } };
  const game = new BricksGame(rules, seed, [levelOf(random)], { hearts: ticks, score: 0 });
  const watch = new BallWatch(game);
  let fault;
  while (!fault && game.state === 'playing' && game.tick < ticks) {
    if (random.chance(0.02)) game.field.give(random.pick(GIFTS) ?? 'floor');
    fault = watch.step(rammingCommand(game, random));
  }
  return {
    game,
    result: { fault: fault && `Seed ${seed}. ${fault}`, ticks: game.tick, contacts: watch.contacts },
  };
}

function rammingCommand({ balls, paddle }: BricksGame, random: Random): Command {
  const [lowest] = balls.toSorted((a, b) => Math.abs(a.y - paddle.y) - Math.abs(b.y - paddle.y));
  if (!lowest) return {};
  const buttons = { fire: random.chance(0.1), bump: random.chance(0.05), use: random.chance(0.02) };
  const isLevel = Math.abs(lowest.y - paddle.y) < paddle.height;
  if (isLevel)
    return { ...buttons, pointerX: lowest.x + Math.sign(lowest.x - paddle.x) * random.between(0, 300) };
  if (random.chance(0.3)) return { ...buttons, steer: Math.sign(lowest.x - paddle.x) };
  return { ...buttons, pointerX: lowest.x + random.between(-0.8, 0.8) * paddle.width };
}
