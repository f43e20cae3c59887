// Deeds that several themes share. Speeds are pixels a tick.
import { approach, clamp } from '../../../engine/sim/scalar.ts';
import { add, length, normalise, scale, subtract, type Vec } from '../../../engine/sim/vec.ts';
import type { Monster } from '../monster.ts';
import { onPage } from '../patrol.ts';
import type { AttackRules } from '../rules/climb-rules.ts';
import type { Deed } from './acts.ts';

/** Moves `monster` by `move`, but not over the page's sides. */
export function moveOnPage(monster: Monster, move: Vec): void {
  const { min, max } = onPage(monster.width);
  monster.x = clamp(monster.x + move.x, min, max);
  monster.y += move.y;
}

const limited = (move: Vec, speed: number): Vec => scale(normalise(move), Math.min(speed, length(move)));

/** A straight dash through its target, and a slow way back. */
export const charge = ({ speed, ticks }: { speed: number; ticks: number }): Deed => ({
  ticks,
  tick: (monster, _, { from, target }) =>
    moveOnPage(monster, scale(normalise(subtract(target, from)), speed)),
  recover(monster, _, { from }) {
    monster.x = approach(monster.x, from.x, speed / 3);
    monster.y = approach(monster.y, from.y, speed / 3);
  },
});

/** It follows the leader. */
export const chase = ({ speed, ticks }: { speed: number; ticks: number }): Deed => ({
  ticks,
  tick: (monster, { leader }) => moveOnPage(monster, limited(subtract(leader, monster), speed)),
});

interface SpitOptions {
  readonly attack: AttackRules;
  readonly speed: number;
  /** One shot for each: how far it goes to the side for each pixel toward the target. */
  readonly fan?: readonly number[];
  readonly ticks: number;
}

export const spit = ({ attack, speed, fan = [0], ticks }: SpitOptions): Deed => ({
  ticks,
  begin(_, world, { from, target }) {
    const ahead = normalise(subtract(target, from));
    for (const slant of fan) {
      const direction = normalise(add(ahead, scale({ x: -ahead.y, y: ahead.x }, slant)));
      world.attack(attack, from, scale(direction, speed));
    }
  },
});
