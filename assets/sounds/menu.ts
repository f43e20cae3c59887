import type { Sound } from '../../src/engine/host/audio/sound.ts';
import { arpeggio } from './notes.ts';

export const MENU_SOUNDS = {
  move: [{ wave: 'triangle', pitch: [620, 700], seconds: 0.06, volume: 0.12 }],
  press: [
    { wave: 'triangle', pitch: [520, 880], seconds: 0.12, volume: 0.25 },
    { wave: 'noise', pitch: [2400, 5200], seconds: 0.18, volume: 0.12 },
  ],
  count: [{ wave: 'sine', pitch: [660], seconds: 0.2, volume: 0.3 }],
  best: arpeggio([0, 4, 7, 12, 16], 0.08, 0.22),
} satisfies Record<string, Sound>;
