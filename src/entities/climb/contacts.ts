import type { Hazard } from './hazard.ts';
import type { Hopper } from './hopper.ts';
import type { Item } from './item.ts';
import type { Monster } from './monster.ts';
import { isStep, type Platform } from './platform.ts';
import type { Sweep } from './sweep.ts';
import type { World } from './world.ts';

export interface Contact {
  readonly target: Platform | Item | Monster | Hazard;
  readonly by: 'feet' | 'body';
  /** How far along the sweep, from 0 to 1. */
  readonly share: number;
}

/** Contacts closer together than this share of a sweep differ only by rounding. */
const TIE = 1e-6;

/** Feet win a tie: a stomp is also a touch of the two bodies, at the same instant. */
const turnOf = ({ share, by }: Contact): number => (by === 'feet' ? share : share + TIE);

/** All that the hopper would meet along `sweep`, soonest first. */
export function findContacts(world: World, hopper: Hopper, sweep: Sweep): Contact[] {
  const contacts: Contact[] = [];
  const note = (target: Contact['target'], by: Contact['by'], share: number | null): void => {
    if (share !== null) contacts.push({ target, by, share });
  };

  for (const monster of world.monsters) {
    if (monster.gone) continue;
    if (monster.isSolid) note(monster, 'feet', sweep.landingOn(monster));
    if (!monster.harmless) note(monster, 'body', sweep.harmedBy(monster, monster.rules.inset));
  }
  for (const hazard of world.hazards) {
    if (hazard.gone) continue;
    const { beam, rules } = hazard;
    if (hazard.isSolid) note(hazard, 'feet', sweep.landingOn(hazard));
    note(hazard, 'body', sweep.harmedBy(hazard, rules.inset));
    if (beam) note(hazard, 'body', sweep.harmedBy(beam, rules.inset));
  }
  for (const item of world.items) {
    if (item.gone || (hopper.boost && item.rules.rise)) continue;
    if (item.rules.takenBy === 'feet') note(item, 'feet', sweep.landingOn(item));
    // A boost can end with the hopper already inside an item, which no cast reports.
    else note(item, 'body', sweep.startsWithin(item) ? 0 : sweep.touching(item));
  }
  // A platform that gave way in this tick still bears the other hoppers, so that player order is no advantage.
  for (const platform of world.platforms) {
    if (platform.isOff || !sweep.mayLandOn(platform)) continue;
    note(platform, 'feet', isStep(platform.rules) ? sweep.landingOn(platform) : sweep.treadingOn(platform));
  }

  return contacts.length > 1 ? contacts.sort((a, b) => turnOf(a) - turnOf(b)) : contacts;
}
