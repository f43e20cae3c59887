// What happens when a hopper meets a platform, item, monster or hazard.
import type { Contact } from './contacts.ts';
import type { HopperEffect } from './effects/hopper-effect.ts';
import type { ClimbEvent, HurtCause, HurtSource } from './events.ts';
import type { Hazard } from './hazard.ts';
import type { Hopper } from './hopper.ts';
import type { Item } from './item.ts';
import type { Monster } from './monster.ts';
import type { Platform } from './platform.ts';
import type { World } from './world.ts';

/** A launch ends the tick's vertical motion. */
export type ContactResult = 'launched' | 'passed';

interface Meeting {
  readonly world: World;
  readonly hopper: Hopper;
  readonly events: ClimbEvent[];
}

export function meet(meeting: Meeting, { target, by }: Contact): ContactResult {
  switch (target.kind) {
    case 'platform':
      return land(meeting, target);
    case 'item':
      return take(meeting, target);
    case 'monster':
      return by === 'feet' ? stomp(meeting, target) : bump(meeting, target);
    case 'hazard':
      return by === 'feet' ? stomp(meeting, target) : getCaught(meeting, target);
  }
}

function land(meeting: Meeting, platform: Platform): ContactResult {
  const { hopper, events } = meeting;
  const { id, variant, x, y, rules } = platform;
  const { player } = hopper;
  platform.gone = rules.bears !== 'always';
  if (rules.bears === 'never') {
    events.push({ type: 'platform-broke', player, id, x, y });
    return 'passed';
  }
  hopper.launch();
  events.push({ type: 'landed', player, id, variant, x, y });
  if (rules.hurts) hurt(meeting, platform, 'thorn');
  return 'launched';
}

function take({ world, hopper, events }: Meeting, item: Item): ContactResult {
  const { id, variant, x, y, rules } = item;
  item.gone = rules.takenBy === 'body';
  // A heart taken in the same tick does not save a hopper that has lost its last one.
  if (rules.effect && !hopper.beatenBy) hopper.effects.apply(rules.effect, world);
  events.push({ type: 'item-taken', player: hopper.player, id, variant, x, y });
  if (!rules.rise) return 'passed';
  hopper.launch(rules);
  return 'launched';
}

function stomp({ hopper, events }: Meeting, danger: Monster | Hazard): ContactResult {
  const { player, isDiving } = hopper;
  hopper.launch();
  events.push(
    danger.kind === 'monster' ? danger.strike(player, 'stomp', isDiving) : danger.strike(player, 'stomp'),
  );
  return 'launched';
}

function bump(meeting: Meeting, monster: Monster): ContactResult {
  monster.harmless = hurt(meeting, monster, monster.variant);
  return 'passed';
}

function getCaught({ hopper, events }: Meeting, { id, variant, x, y }: Hazard): ContactResult {
  if (hopper.beatenBy || hopper.isUntouchable) return 'passed';
  hopper.beatenBy = variant;
  events.push({ type: 'caught', player: hopper.player, id, variant, x, y });
  return 'passed';
}

const isShield = ({ guards }: HopperEffect): boolean => guards === 'one-hit';

/** Takes a shield or a heart. False if the hopper cannot be hurt just now. */
export function hurt(
  { world, hopper, events }: Meeting,
  { id, x, y }: HurtSource,
  variant: HurtCause,
): boolean {
  if (hopper.beatenBy || hopper.isUntouchable) return false;
  const { effects, player, rules } = hopper;
  const isShielded = effects.running.some(({ effect }) => isShield(effect));
  if (isShielded) effects.end(world, isShield);
  else if (--hopper.hearts === 0) hopper.beatenBy = variant;
  if (rules.afterHit) effects.apply(rules.afterHit, world);
  const hit = { player, id, variant, x, y };
  events.push(isShielded ? { type: 'shield-broke', ...hit } : { type: 'hurt', ...hit });
  return true;
}
