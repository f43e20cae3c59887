import type { Vec } from '../../../engine/sim/vec.ts';

export const CONFIRM_KEYS = ['Enter', 'NumpadEnter', 'Space', 'PadA'];
export const BACK_KEYS = ['Escape', 'PadB'];

const ARROWS: Readonly<Record<string, Vec>> = {
  Left: { x: -1, y: 0 },
  Right: { x: 1, y: 0 },
  Up: { x: 0, y: -1 },
  Down: { x: 0, y: 1 },
};

/** Where an arrow key, a d-pad button or a pushed stick points, with y down. */
export const directionOf = (code: string): Vec | undefined => ARROWS[code.replace(/^(Arrow|Pad|Stick)/, '')];
