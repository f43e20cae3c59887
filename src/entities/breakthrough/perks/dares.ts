// Perks with a price.
import { wrappedOffset } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Running } from '../../../engine/sim/effects.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import { arc } from '../../climb/index.ts';
import type { KitStats } from '../rules/breakthrough-rules.ts';
import type { BreakthroughWorld } from '../world.ts';
import { reportFired } from './blows.ts';
import type { Perk } from './kit.ts';

const apart = (a: Vec, b: Vec): number => Math.abs(wrappedOffset(a.x, b.x, PAGE_WIDTH));

/** Each ball is then a smaller share of them all, so losing one costs less of the multiplier. */
export function addBalls(stats: KitStats, count: number): void {
  const share = stats.balls / (stats.balls + count);
  stats.balls += count;
  if (stats.multiplierKept > 0) stats.multiplierKept = 1 - (1 - stats.multiplierKept) * share;
}

function takeHeart({ hopper }: BreakthroughWorld): void {
  hopper.maxHearts = Math.max(1, hopper.maxHearts - 1);
  hopper.hearts = Math.min(hopper.hearts, hopper.maxHearts);
}

/** How far the rope gives under the hopper, in pixels. */
const SAG = 16;

/**
 * It leaves two plain platforms: the nearest to the hopper, and the furthest from that. The rope between them catches
 * a fall, and snaps. Its `amount` is the ticks until it is mended.
 */
export const tightrope = ({ starFactor, mendTicks }: { starFactor: number; mendTicks: number }): Perk => ({
  name: 'tightrope',
  maxCopies: 1,
  applied: (stats) => (stats.starFactor *= starFactor),
  tick(_stats, world, own) {
    const { arena, hopper } = world;
    const wasAbove = hopper.bottom + hopper.previousY - hopper.y >= arena.floorY - SAG;
    if (own.amount > 0) own.amount--;
    else if (wasAbove && hopper.bottom < arena.floorY - SAG) {
      own.amount = mendTicks;
      hopper.toss(arc(hopper.rules.jump.height + 2 * SAG, hopper.rules.gravity));
      reportFired(world, 'tightrope', { x: hopper.x, y: arena.floorY });
    }
  },
  arenaCleared: (_world, own) => (own.amount = 0),
  arenaBegan(world) {
    const { floor, hopper } = world;
    const plain = floor.filter(({ variant }) => variant === 'normal');
    const [near] = plain.toSorted((a, b) => apart(a, hopper) - apart(b, hopper));
    if (!near || plain.length < 2) return;
    const [far] = plain.toSorted((a, b) => apart(b, near) - apart(a, near));
    for (const platform of floor.filter((one) => one !== near && one !== far)) {
      world.burst(platform, Infinity);
      reportFired(world, 'tightrope', platform);
    }
  },
});

export const leakyPen = ({ balls, inkPace }: { balls: number; inkPace: number }): Perk => ({
  name: 'leaky-pen',
  maxCopies: 1,
  applied(stats) {
    addBalls(stats, balls);
    stats.inkPace *= inkPace;
  },
  arenaBegan: (world) => reportFired(world, 'leaky-pen', world.hopper),
});

export const neatWork = ({ gain }: { gain: number }): Perk => ({
  name: 'neat-work',
  maxCopies: 1,
  applied(stats) {
    stats.multiplierGain *= gain;
    stats.multiplierKept = 0;
  },
  headed: (world, ball) => reportFired(world, 'neat-work', ball),
});

interface CrammingNumbers {
  /** Of the ink, below the floor. */
  readonly startDepth: number;
  readonly nearDepth: number;
  readonly damageFactor: number;
  readonly starFactor: number;
}

/** Its `amount` is 1 while the ink is near. */
export const cramming = ({ startDepth, nearDepth, damageFactor, starFactor }: CrammingNumbers): Perk => ({
  name: 'cramming',
  maxCopies: 1,
  arenaBegan({ arena, ink }) {
    ink.y = Math.max(ink.y, arena.floorY - startDepth);
  },
  tick(stats, world, own) {
    const isNear = world.arena.floorY - world.ink.y <= nearDepth;
    if (Number(isNear) === own.amount) return;
    own.amount = Number(isNear);
    stats.damageFactor = isNear ? stats.damageFactor * damageFactor : stats.damageFactor / damageFactor;
    stats.starFactor = isNear ? stats.starFactor * starFactor : stats.starFactor / starFactor;
    if (isNear) reportFired(world, 'cramming', world.hopper);
  },
});

/** Stars pay more until the bell, which resets the multiplier if the wall is shut. Its `amount` is the ticks left. */
export function popQuiz({ ticks, starFactor }: { ticks: number; starFactor: number }): Perk {
  function end({ kit }: BreakthroughWorld, own: Running): void {
    own.amount = 0;
    kit.stats.starFactor /= starFactor;
  }
  return {
    name: 'pop-quiz',
    maxCopies: 1,
    arenaBegan(world, own) {
      own.amount = ticks;
      world.kit.stats.starFactor *= starFactor;
      reportFired(world, 'pop-quiz', world.hopper);
    },
    tick(_stats, world, own) {
      if (own.amount === 0 || --own.amount > 0) return;
      end(world, own);
      if (world.arena.isOpen || world.arena.guardian) return;
      world.combo.set(1);
      reportFired(world, 'pop-quiz', world.hopper);
    },
    arenaCleared(world, own) {
      if (own.amount > 0) end(world, own);
    },
  };
}

/** Each attack spills `pay` times a brick's stars. */
export const detention = ({ attackPace, pay }: { attackPace: number; pay: number }): Perk => ({
  name: 'detention',
  maxCopies: 1,
  applied: (stats) => (stats.attackPace *= attackPace),
  attackLaunched(world, { source }) {
    world.starField.spillFrom(source, pay);
    reportFired(world, 'detention', source);
  },
});

export const overtime = ({ pay, inkPace }: { pay: number; inkPace: number }): Perk => ({
  name: 'overtime',
  maxCopies: 1,
  applied(stats) {
    stats.stayPay *= pay;
    stats.stayInkPace *= inkPace;
  },
  wallOpened: (world) => reportFired(world, 'overtime', world.hopper),
});

export const glassHeart = ({ least }: { least: number }): Perk => ({
  name: 'glass-heart',
  maxCopies: 1,
  applied(stats, world) {
    takeHeart(world);
    stats.leastMultiplier = least;
    world.combo.set(world.combo.multiplier);
  },
  missCost(world) {
    if (world.combo.multiplier === least) reportFired(world, 'glass-heart', world.hopper);
  },
});
