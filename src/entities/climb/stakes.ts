// The dive, shots, stars, the meter and the rescue. A rule set that lacks one's rules lacks it.
import { wrappedOffset } from '../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import type { ClimbEvent } from './events.ts';
import type { Hopper } from './hopper.ts';
import type { ClimbWorld } from './world.ts';

type HopperEvent = 'dived' | 'dive-landed' | 'meter-filled' | 'meter-emptied' | 'rescued';

const announce = (world: ClimbWorld, { player, x, y }: Hopper, type: HopperEvent): void =>
  world.emit({ type, player, x, y });

/** Call it before the hopper moves. */
export function pressDive(world: ClimbWorld, hopper: Hopper, isPressed: boolean): void {
  const { dive } = world.rules;
  const isNew = isPressed && !hopper.wasDivePressed;
  hopper.wasDivePressed = isPressed;
  if (!dive || !isNew || hopper.isDiving || hopper.boost) return;
  hopper.dive(dive.speed);
  announce(world, hopper, 'dived');
}

/** Call it when a dive has ended on a platform or a monster. */
export function bounceFromDive(world: ClimbWorld, hopper: Hopper): void {
  const { dive } = world.rules;
  if (!dive) return;
  const { jump } = hopper;
  hopper.toss({ ...jump, height: Math.round(jump.height * dive.bounce) });
  announce(world, hopper, 'dive-landed');
}

/** What an event of the tick gives to its hopper's shots and meter, or takes from them. */
export function settle(world: ClimbWorld, hopper: Hopper, event: ClimbEvent): void {
  const { bullet, meter } = world.rules;
  const ammo = bullet?.ammo ?? Infinity;
  if (event.type === 'landed') hopper.shots = Math.min(hopper.shots + 1, ammo);
  if (event.type === 'monster-killed' && event.by === 'stomp') {
    hopper.shots = ammo;
    fillMeter(world, hopper, meter?.stomp);
  }
  if (event.type === 'star-taken') fillMeter(world, hopper, meter?.star);
  if (event.type === 'hurt') emptyMeter(world, hopper);
}

/** Returns how many it took. */
export function takeStars(world: ClimbWorld, hopper: Hopper): number {
  let taken = 0;
  for (const star of world.stars) {
    if (star.gone || 2 * Math.abs(star.y - hopper.y) > star.height + hopper.height) continue;
    if (2 * Math.abs(wrappedOffset(star.x, hopper.x, PAGE_WIDTH)) > star.width + hopper.width) continue;
    star.gone = true;
    taken++;
    world.emit({ type: 'star-taken', player: hopper.player, id: star.id, x: star.x, y: star.y });
  }
  return taken;
}

export function drainMeter(world: ClimbWorld, hopper: Hopper): void {
  const { meter } = world.rules;
  // A boost leaves no way to go on with the row, so its time doesn't count.
  if (!meter || hopper.meter === 0 || hopper.boost || ++hopper.ticksSinceGain <= meter.holdTicks) return;
  if (hopper.meter > meter.drain) hopper.meter -= meter.drain;
  else emptyMeter(world, hopper);
}

/** Takes a heart for a fall, which no shield stops, and throws the hopper back unless it was the last. */
export function rescue(world: ClimbWorld, hopper: Hopper): void {
  const { rescue: rules } = world.rules;
  if (!rules || hopper.beatenBy || hopper.top >= world.cameraY) return;
  const { player, id, x, y } = hopper;
  if (!rules.isFreeInGrace || !hopper.isUntouchable) {
    world.emit({ type: 'hurt', variant: 'fell', player, id, x, y });
    if (--hopper.hearts === 0) return;
    hopper.effects.apply(rules.effect, world);
  }
  hopper.y = world.cameraY - hopper.height / 2;
  hopper.toss(rules.rise);
  announce(world, hopper, 'rescued');
}

function fillMeter(world: ClimbWorld, hopper: Hopper, gain = 0): void {
  const { meter } = world.rules;
  if (!meter || hopper.flying || hopper.beatenBy) return;
  hopper.ticksSinceGain = 0;
  hopper.meter += gain;
  if (hopper.meter < meter.size) return;
  hopper.meter = 0;
  hopper.launch(meter.flight);
  announce(world, hopper, 'meter-filled');
}

function emptyMeter(world: ClimbWorld, hopper: Hopper): void {
  if (hopper.meter === 0) return;
  hopper.meter = 0;
  announce(world, hopper, 'meter-emptied');
}
