import type { Hopper } from './hopper.ts';
import type { Item } from './item.ts';
import type { Monster } from './monster.ts';
import type { Platform } from './platform.ts';
import type { Sweep } from './sweep.ts';
import type { World } from './world.ts';

export interface Contact {
  readonly target: Platform | Item | Monster;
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
    if (share !== null && !target.gone) contacts.push({ target, by, share });
  };

  for (const monster of world.monsters) {
    note(monster, 'feet', sweep.landingOn(monster));
    if (!monster.harmless && !hopper.flying) note(monster, 'body', sweep.touching(monster));
  }
  for (const item of hopper.boost ? [] : world.items) {
    // A boost can end with the hopper already inside an item, which no cast reports.
    if (item.rules.flies) note(item, 'body', sweep.startsWithin(item) ? 0 : sweep.touching(item));
    else note(item, 'feet', sweep.landingOn(item));
  }
  for (const platform of world.platforms) note(platform, 'feet', sweep.landingOn(platform));

  return contacts.sort((a, b) => turnOf(a) - turnOf(b));
}
