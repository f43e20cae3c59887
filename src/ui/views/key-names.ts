import type { Device } from '../../engine/host/input/input.ts';
import type { Action, Key, Keys, Slot } from '../../entities/progress/settings.ts';
import { t } from '../text/keys.ts';

const ARROWS: Readonly<Record<string, 'left' | 'right' | 'up' | 'down'>> = {
  '←': 'left',
  '→': 'right',
  '↑': 'up',
  '↓': 'down',
};

/** A key's cap as the player reads it. Settings store the space bar's in English. */
export const wordCap = (cap: string): string => (cap === 'Space' ? t('space') : cap);

/** Arrows are spelled out, because the handwriting has none. */
function nameOf(key: Key): string {
  if (!key) return '?';
  const arrow = ARROWS[key.cap];
  return arrow ? t(arrow) : wordCap(key.cap);
}

/** One of the two pairs of keys that steer. */
export function steeringKeys({ left, right }: Keys, slot: Slot): string {
  if (left[slot]?.cap === '←' && right[slot]?.cap === '→') return t('arrows');
  return t('pair', { left: nameOf(left[slot]), right: nameOf(right[slot]) });
}

/** Of its first key, unless a `slot` is given. */
export const keyName = (keys: Keys, action: Action, slot?: Slot): string =>
  nameOf(slot === undefined ? (keys[action][0] ?? keys[action][1]) : keys[action][slot]);

/** A hint's words for each kind of device. */
export type Wording = Readonly<Record<Device, (keys: Keys) => string>>;
