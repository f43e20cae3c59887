import type { Device } from '../../engine/host/input/input.ts';
import type { Action, Key, Keys, Slot } from '../../entities/progress/settings.ts';

/** The sprite font has no arrows. */
const ARROWS: Readonly<Record<string, string>> = { '←': 'Left', '→': 'Right', '↑': 'Up', '↓': 'Down' };

const nameOf = (key: Key): string => (key ? (ARROWS[key.cap] ?? key.cap) : '?');

/** One of the two pairs of keys that steer. */
export function steeringKeys({ left, right }: Keys, slot: Slot): string {
  const pair = `${nameOf(left[slot])} / ${nameOf(right[slot])}`;
  return pair === 'Left / Right' ? 'arrows' : pair;
}

export const keyName = (keys: Keys, action: Action): string => nameOf(keys[action][0] ?? keys[action][1]);

/** A hint, as it is put for each device. */
export type Wording = Readonly<Record<Device, (keys: Keys) => string>>;
