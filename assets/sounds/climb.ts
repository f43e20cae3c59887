import type { Sound } from '../../src/engine/host/audio/sound.ts';
import { arpeggio } from './notes.ts';

export const CLIMB_SOUNDS = {
  jump: [
    { wave: 'sine', pitch: [240, 480, 560], seconds: 0.2, volume: 0.4 },
    { wave: 'noise', pitch: [900, 500], seconds: 0.05, volume: 0.15 },
  ],
  vanish: [{ wave: 'noise', pitch: [2000, 7000], seconds: 0.35, volume: 0.22 }],
  shot: [
    { wave: 'sine', pitch: [1100, 320], seconds: 0.12, volume: 0.28 },
    { wave: 'noise', pitch: [3200, 1500], seconds: 0.04, volume: 0.14 },
  ],
  break: [
    { wave: 'noise', pitch: [2600, 900], seconds: 0.09, volume: 0.6 },
    { wave: 'noise', pitch: [1400, 300], seconds: 0.25, volume: 0.5, delay: 0.05 },
    { wave: 'triangle', pitch: [190, 80], seconds: 0.18, volume: 0.3 },
  ],
  stomp: [
    { wave: 'sine', pitch: [220, 60], seconds: 0.22, volume: 0.6 },
    { wave: 'triangle', pitch: [330, 760], seconds: 0.25, volume: 0.25, delay: 0.06 },
  ],
  splat: [
    { wave: 'noise', pitch: [1500, 250], seconds: 0.25, volume: 0.6 },
    { wave: 'triangle', pitch: [520, 110], seconds: 0.35, volume: 0.3, vibrato: [28, 200] },
  ],
  spring: [{ wave: 'triangle', pitch: [200, 560, 720], seconds: 0.6, volume: 0.45, vibrato: [24, 260] }],
  trampoline: [
    { wave: 'sine', pitch: [130, 80, 300, 520], seconds: 0.8, volume: 0.6, vibrato: [13, 220] },
    { wave: 'noise', pitch: [500, 2600], seconds: 0.6, volume: 0.15, delay: 0.1 },
  ],
  pickup: arpeggio([0, 7, 12], 0.045, 0.2),
  propeller: [
    { wave: 'triangle', pitch: [110, 190], seconds: 0.3, volume: 0.16, vibrato: [26, 500] },
    { wave: 'noise', pitch: [900, 1500], seconds: 0.3, volume: 0.12, vibrato: [26, 1200] },
  ],
  jet: [
    { wave: 'noise', pitch: [250, 750], seconds: 0.4, volume: 0.6, vibrato: [31, 300] },
    { wave: 'sawtooth', pitch: [48, 72], seconds: 0.4, volume: 0.05 },
  ],
  growl: [{ wave: 'triangle', pitch: [120, 165, 105], seconds: 0.6, volume: 0.3, vibrato: [17, 350] }],
  hurt: [
    { wave: 'square', pitch: [320, 110], seconds: 0.3, volume: 0.14, vibrato: [30, 250] },
    { wave: 'noise', pitch: [700, 200], seconds: 0.2, volume: 0.6 },
  ],
  fall: [
    { wave: 'sine', pitch: [1200, 700, 240], seconds: 1.1, volume: 0.35, vibrato: [7, 30] },
    { wave: 'noise', pitch: [900, 180], seconds: 0.4, volume: 0.5, delay: 0.1 },
  ],
} satisfies Record<string, Sound>;
