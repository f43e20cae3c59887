// One tick of a hopper's motion. The result of each contact is in `meet.ts`.
import { lerp, wrap } from '../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import { ZERO } from '../../engine/sim/vec.ts';
import { findContacts } from './contacts.ts';
import type { ClimbEvent } from './events.ts';
import type { Hopper } from './hopper.ts';
import { meet, type ContactResult } from './meet.ts';
import { Sweep } from './sweep.ts';
import type { World } from './world.ts';

export function moveHopper(
  world: World,
  hopper: Hopper,
  steer: number,
  events: ClimbEvent[],
  wind = 0,
): void {
  hopper.effects.tick(world);
  hopper.steer(steer);
  const move = hopper.intendedMove(wind);
  const result = travel(world, hopper, new Sweep(hopper, move, 0), events);
  hopper.finishMove(move.x);
  if (result === 'passed') spendRise(world, hopper, events);
}

function travel(world: World, hopper: Hopper, sweep: Sweep, events: ClimbEvent[]): ContactResult {
  const { x, y } = hopper;
  const { move, elapsed } = sweep;
  for (const contact of findContacts(world, hopper, sweep)) {
    const { target, by, share } = contact;
    hopper.x = wrap(x + move.x * share, PAGE_WIDTH);
    // Set down exactly, so that rounding never adds to or takes from a rise.
    hopper.y = by === 'feet' ? target.top + hopper.height / 2 : Math.round(y + move.y * share);
    if (meet({ world, hopper, events }, contact) === 'launched') {
      const sideways = new Sweep(hopper, { x: move.x * (1 - share), y: 0 }, lerp(elapsed, 1, share));
      travel(world, hopper, sideways, events);
      return 'launched';
    }
  }
  hopper.y = y + move.y;
  return 'passed';
}

function spendRise(world: World, hopper: Hopper, events: ClimbEvent[]): void {
  const { boost, flying, player, x, y, rules } = hopper;
  hopper.spendRise();
  if (!boost || hopper.boost) return;
  events.push({ type: 'boost-ended', player, variant: boost, x, y });
  if (rules.afterBoost) hopper.effects.apply(rules.afterBoost, world);
  if (!flying) return;
  const here = new Sweep(hopper, ZERO, 1);
  for (const monster of world.monsters) monster.harmless ||= here.startsWithin(monster);
}
