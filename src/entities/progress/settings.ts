import * as v from 'valibot';
import { refuseNewer, type StoredFormat } from '../../engine/sim/stored-format.ts';

const VERSION = 1;

/** What a key can be given to do. */
export const ACTIONS = ['left', 'right', 'fire', 'up', 'use', 'pause', 'mute'] as const;
export type Action = (typeof ACTIONS)[number];

/** Dials have whole steps from 0 to this. */
export const DIAL_STEPS = 10;
const dial = (start: number) =>
  v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(DIAL_STEPS)), start);

/** `code` is its place on the keyboard, and `cap` what is printed on it. */
const KeySchema = v.nullable(v.object({ code: v.string(), cap: v.string() }));
/** In a Duel, the first key of a pair is the right-hand player's and the second the left-hand player's. */
const pair = (first: Key, second: Key = null) => v.optional(v.tuple([KeySchema, KeySchema]), [first, second]);
const letter = (cap: string): Key => ({ code: `Key${cap}`, cap });

const KeysSchema = v.object({
  left: pair({ code: 'ArrowLeft', cap: '←' }, letter('A')),
  right: pair({ code: 'ArrowRight', cap: '→' }, letter('D')),
  fire: pair({ code: 'Space', cap: 'Space' }),
  up: pair({ code: 'ArrowUp', cap: '↑' }, letter('W')),
  use: pair({ code: 'ArrowDown', cap: '↓' }, letter('S')),
  pause: pair(letter('P')),
  mute: pair(letter('M')),
} satisfies Record<Action, unknown>);

const SettingsSchema = v.object({
  version: v.literal(VERSION),
  effectsVolume: dial(DIAL_STEPS),
  musicVolume: dial(DIAL_STEPS),
  /** These three follow the system until the player sets them. */
  isMotionReduced: v.optional(v.boolean()),
  isHighContrast: v.optional(v.boolean()),
  isTextLarge: v.optional(v.boolean()),
  isSlow: v.optional(v.boolean(), false),
  dragSensitivity: dial(DIAL_STEPS / 2),
  steersByTilt: v.optional(v.boolean(), false),
  tiltSensitivity: dial(DIAL_STEPS / 2),
  /** The roll, in degrees, that counts as level. */
  tiltLevel: v.optional(v.pipe(v.number(), v.minValue(-90), v.maxValue(90)), 0),
  isLeftHanded: v.optional(v.boolean(), false),
  vibrates: v.optional(v.boolean(), true),
  keys: v.optional(KeysSchema, {}),
});

export type Key = v.InferOutput<typeof KeySchema>;
export type Keys = v.InferOutput<typeof KeysSchema>;
export type Settings = v.InferOutput<typeof SettingsSchema>;
export type Slot = 0 | 1;

export const SETTINGS_FORMAT: StoredFormat<Settings> = {
  key: 'inkhop.settings',
  empty: v.parse(SettingsSchema, { version: VERSION }),
  read(json) {
    refuseNewer(json, VERSION);
    return v.parse(SettingsSchema, json);
  },
};

/** A sensitivity dial as a factor: a half at its bottom, 1 in its middle, 2 at its top. */
export function gainOf(sensitivity: number): number {
  const share = (2 * sensitivity) / DIAL_STEPS;
  return share < 1 ? (1 + share) / 2 : share;
}

/** Puts `key` in one slot. If it was in another, the two trade places, so that no key does two things. */
export function withKey(keys: Keys, action: Action, slot: Slot, key: NonNullable<Key>): Keys {
  const displaced = keys[action][slot];
  const next = { ...keys };
  for (const other of ACTIONS) {
    const [first, second] = keys[other];
    next[other] = [
      first?.code === key.code ? displaced : first,
      second?.code === key.code ? displaced : second,
    ];
  }
  next[action][slot] = key;
  return next;
}

/** The first action that is short of a key. Steering needs both of its own, one for each player of a Duel. */
export const actionShortOfKeys = (keys: Keys): Action | undefined =>
  ACTIONS.find((action) => {
    const [first, second] = keys[action];
    return action === 'left' || action === 'right' ? !first || !second : !first && !second;
  });
