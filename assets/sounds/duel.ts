import type { Sound } from '../../src/engine/host/audio/sound.ts';
import { arpeggio } from './notes.ts';

export const DUEL_SOUNDS = {
  go: [{ wave: 'triangle', pitch: [990], seconds: 0.45, volume: 0.35 }],
  bonk: [
    { wave: 'sine', pitch: [720, 330], seconds: 0.12, volume: 0.5 },
    { wave: 'triangle', pitch: [330, 820], seconds: 0.28, volume: 0.28, delay: 0.07, vibrato: [25, 180] },
  ],
  throw: [{ wave: 'noise', pitch: [700, 3400], seconds: 0.22, volume: 0.35 }],
  alarm: [0, 0.16].map((delay) => ({
    wave: 'square',
    pitch: [880, 740],
    seconds: 0.11,
    volume: 0.08,
    delay,
  })),
  snip: [0, 0.1].map((delay) => ({ wave: 'noise', pitch: [6500, 3000], seconds: 0.06, volume: 0.5, delay })),
  clang: [
    { wave: 'square', pitch: [410, 380], seconds: 0.4, volume: 0.12, vibrato: [22, 60] },
    { wave: 'noise', pitch: [2400, 400], seconds: 0.2, volume: 0.6 },
  ],
  dodge: arpeggio([7, 12], 0.06, 0.18),
} satisfies Record<string, Sound>;
