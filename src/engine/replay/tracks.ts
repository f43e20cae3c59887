// A command as one whole number a track, where 0 is no input. Stored replays depend on all of it.
import { AIM_STEPS, POINTER_STEPS_PER_PIXEL, STEER_STEPS, type Command } from '../sim/command.ts';

export interface Track {
  /** Of a quantised command. */
  readonly read: (command: Command) => number;
  readonly write: (command: Command, code: number) => void;
  /** Common sequences that are stored like a constant: the code at each tick of one. */
  readonly curves?: readonly ((tick: number) => number)[];
}

const AIM_SIDE = 2 * AIM_STEPS + 1;
const UNAIMED = 1;

/** Small numbers of either sign as small codes: 0, -1, 1, -2… */
const fold = (value: number): number => (value < 0 ? -2 * value - 1 : 2 * value);
const unfold = (code: number): number => (code % 2 ? -(code + 1) / 2 : code / 2);

/** The steer of a held key, in steps. Other steering is stored just as exactly, only less briefly. */
const keyRamp = (direction: number) => (tick: number) =>
  fold(direction * Math.min(STEER_STEPS, 16 + 3 * tick));

const flag = (name: 'bump' | 'use'): Track => ({
  read: (command) => Number(command[name] ?? false),
  write: (command) => (command[name] = true),
});

export const TRACKS: readonly Track[] = [
  {
    read: ({ steer = 0 }) => fold(steer * STEER_STEPS),
    write: (command, code) => (command.steer = unfold(code) / STEER_STEPS),
    curves: [keyRamp(-1), keyRamp(1)],
  },
  {
    read({ fire, aim }) {
      if (!fire || !aim) return fire ? UNAIMED : 0;
      return UNAIMED + 1 + fold((aim.y - 1) * AIM_STEPS) * AIM_SIDE + fold(aim.x * AIM_STEPS);
    },
    write(command, code) {
      command.fire = true;
      if (code === UNAIMED) return;
      const cell = code - UNAIMED - 1;
      command.aim = {
        x: unfold(cell % AIM_SIDE) / AIM_STEPS,
        y: 1 + unfold(Math.floor(cell / AIM_SIDE)) / AIM_STEPS,
      };
    },
  },
  {
    read: ({ pointerX }) => (pointerX === undefined ? 0 : 1 + pointerX * POINTER_STEPS_PER_PIXEL),
    write: (command, code) => (command.pointerX = (code - 1) / POINTER_STEPS_PER_PIXEL),
  },
  flag('bump'),
  flag('use'),
  {
    read: ({ choose = -1 }) => choose + 1,
    write: (command, code) => (command.choose = code - 1),
  },
];
