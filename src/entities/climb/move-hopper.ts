// One tick of a hopper's motion, and what comes of each thing that it meets.
import { lerp, wrap } from '../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import { ZERO } from '../../engine/sim/vec.ts';
import { findContacts, type Contact } from './contacts.ts';
import type { ClimbEvent } from './events.ts';
import type { Hopper } from './hopper.ts';
import type { Item } from './item.ts';
import type { Monster } from './monster.ts';
import type { Platform } from './platform.ts';
import { Sweep } from './sweep.ts';
import type { World } from './world.ts';

/** A launch ends the tick's vertical motion. */
type Outcome = 'launched' | 'passed';

export function moveHopper(world: World, hopper: Hopper, steer: number, events: ClimbEvent[]): void {
  const move = hopper.intendedMove(steer);
  const outcome = travel(world, hopper, new Sweep(hopper, move, 0), events);
  hopper.finishMove(move.x);
  if (outcome === 'passed') spendRise(world, hopper, events);
}

function travel(world: World, hopper: Hopper, sweep: Sweep, events: ClimbEvent[]): Outcome {
  const { x, y } = hopper;
  const { move, elapsed } = sweep;
  for (const contact of findContacts(world, hopper, sweep)) {
    const { target, by, share } = contact;
    hopper.x = wrap(x + move.x * share, PAGE_WIDTH);
    // Set down exactly, so that rounding never adds to or takes from a rise.
    hopper.y = by === 'feet' ? target.top + hopper.height / 2 : Math.round(y + move.y * share);
    if (meet(hopper, contact, events) === 'launched') {
      const sideways = new Sweep(hopper, { x: move.x * (1 - share), y: 0 }, lerp(elapsed, 1, share));
      travel(world, hopper, sideways, events);
      return 'launched';
    }
  }
  hopper.y = y + move.y;
  return 'passed';
}

function meet(hopper: Hopper, { target, by }: Contact, events: ClimbEvent[]): Outcome {
  switch (target.kind) {
    case 'platform':
      return land(hopper, target, events);
    case 'item':
      return take(hopper, target, events);
    case 'monster':
      return by === 'feet' ? stomp(hopper, target, events) : hurt(hopper, target, events);
  }
}

function land(hopper: Hopper, platform: Platform, events: ClimbEvent[]): Outcome {
  const { id, variant, x, y, rules } = platform;
  const { player } = hopper;
  platform.gone = rules.bears !== 'always';
  if (rules.bears === 'never') {
    events.push({ type: 'platform-broke', player, id, x, y });
    return 'passed';
  }
  hopper.launch();
  events.push({ type: 'landed', player, id, variant, x: platform.x, y: platform.y });
  return 'launched';
}

function take(hopper: Hopper, item: Item, events: ClimbEvent[]): Outcome {
  const { id, variant, x, y, rules } = item;
  item.gone = rules.flies;
  hopper.launch(rules);
  events.push({ type: 'item-taken', player: hopper.player, id, variant, x, y });
  return 'launched';
}

function stomp(hopper: Hopper, monster: Monster, events: ClimbEvent[]): Outcome {
  hopper.launch();
  events.push(monster.kill(hopper.player, 'stomp'));
  return 'launched';
}

function hurt(hopper: Hopper, monster: Monster, events: ClimbEvent[]): Outcome {
  if (hopper.beatenBy) return 'passed';
  const { id, variant, x, y } = monster;
  monster.harmless = true;
  if (--hopper.hearts === 0) hopper.beatenBy = variant;
  events.push({ type: 'hurt', player: hopper.player, id, variant, x, y });
  return 'passed';
}

function spendRise(world: World, hopper: Hopper, events: ClimbEvent[]): void {
  const { boost, flying, player, x, y } = hopper;
  hopper.spendRise();
  if (!boost || hopper.boost) return;
  events.push({ type: 'boost-ended', player, variant: boost, x, y });
  if (!flying) return;
  const here = new Sweep(hopper, ZERO, 1);
  for (const monster of world.monsters) monster.harmless ||= here.startsWithin(monster);
}
