import type { Sound } from '../../src/engine/host/audio/sound.ts';
import { arpeggio, note } from './notes.ts';

export const BREAKTHROUGH_SOUNDS = {
  reached: [0, 0.16].map((delay) => ({ wave: 'sine', pitch: [150, 70], seconds: 0.22, volume: 0.55, delay })),
  header: [
    { wave: 'sine', pitch: [note(-17), note(-5)], seconds: 0.16, volume: 0.5 },
    { wave: 'triangle', pitch: [note(0)], seconds: 0.2, volume: 0.16, delay: 0.03 },
    { wave: 'noise', pitch: [1400, 700], seconds: 0.04, volume: 0.25 },
  ],
  opened: [{ wave: 'noise', pitch: [600, 3200], seconds: 0.5, volume: 0.3 }, ...arpeggio([7, 12], 0.08, 0.2)],
  draught: [{ wave: 'noise', pitch: [700, 1100], seconds: 0.6, volume: 0.14, vibrato: [3, 400] }],
  caught: [
    { wave: 'noise', pitch: [300, 900, 5000], seconds: 0.9, volume: 0.5 },
    { wave: 'sine', pitch: [130, 200, 880], seconds: 0.9, volume: 0.3 },
  ],
  cleared: [
    { wave: 'noise', pitch: [1200, 120], seconds: 0.7, volume: 0.7, vibrato: [23, 700] },
    ...arpeggio([0, 4, 7, 12, 16], 0.06, 0.22),
  ],
  roar: [
    { wave: 'sawtooth', pitch: [70, 120, 55], seconds: 1, volume: 0.16, vibrato: [21, 300] },
    { wave: 'noise', pitch: [300, 700, 200], seconds: 1, volume: 0.4, vibrato: [21, 500] },
  ],
  yelp: [{ wave: 'square', pitch: [260, 420, 180], seconds: 0.2, volume: 0.1, vibrato: [30, 200] }],
  beaten: [
    { wave: 'sawtooth', pitch: [300, 180, 40], seconds: 1.1, volume: 0.16, vibrato: [12, 400] },
    { wave: 'noise', pitch: [1400, 90], seconds: 0.9, volume: 0.8 },
  ],
  seethe: [{ wave: 'sine', pitch: [110, 190], seconds: 0.4, volume: 0.16, vibrato: [9, 700] }],
  splash: [
    { wave: 'noise', pitch: [500, 2600, 900], seconds: 0.45, volume: 0.6 },
    { wave: 'sine', pitch: [90, 360], seconds: 0.25, volume: 0.45 },
  ],
  perk: arpeggio([0, 7, 12, 19, 24], 0.05, 0.2),
} satisfies Record<string, Sound>;
