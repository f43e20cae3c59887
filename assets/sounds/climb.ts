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
  tick: [{ wave: 'triangle', pitch: [1250, 1100], seconds: 0.07, volume: 0.16 }],
  burst: [
    { wave: 'noise', pitch: [2200, 200], seconds: 0.4, volume: 0.7 },
    { wave: 'sine', pitch: [170, 50], seconds: 0.3, volume: 0.45 },
  ],
  reappear: [{ wave: 'sine', pitch: [500, 950], seconds: 0.14, volume: 0.12 }],
  clank: [
    { wave: 'square', pitch: [620, 540], seconds: 0.1, volume: 0.09 },
    { wave: 'noise', pitch: [3600, 1800], seconds: 0.1, volume: 0.4 },
  ],
  shield: [{ wave: 'sine', pitch: [330, 660, 990], seconds: 0.55, volume: 0.32, vibrato: [11, 90] }],
  pop: [
    { wave: 'sine', pitch: [500, 1500], seconds: 0.09, volume: 0.45 },
    { wave: 'noise', pitch: [6000, 2500], seconds: 0.3, volume: 0.3, delay: 0.04 },
  ],
  boing: [{ wave: 'triangle', pitch: [260, 620, 700], seconds: 0.35, volume: 0.36, vibrato: [27, 200] }],
  heart: arpeggio([4, 7, 12, 16], 0.07, 0.2),
  rocket: [
    { wave: 'noise', pitch: [140, 420], seconds: 0.6, volume: 0.8, vibrato: [19, 400] },
    { wave: 'sine', pitch: [300, 900], seconds: 1.5, volume: 0.03, vibrato: [6, 40] },
  ],
  gust: [{ wave: 'noise', pitch: [400, 620], seconds: 1, volume: 0.07, vibrato: [0.4, 600] }],
  rumble: [{ wave: 'triangle', pitch: [260, 130, 65], seconds: 1.4, volume: 0.4, vibrato: [5, 180] }],
  warble: [{ wave: 'sine', pitch: [620, 930, 700], seconds: 1.2, volume: 0.26, vibrato: [9, 220] }],
  bristle: [0, 0.09].map((delay) => ({
    wave: 'noise',
    pitch: [4200, 6500],
    seconds: 0.08,
    volume: 0.25,
    delay,
  })),
  swallow: [{ wave: 'triangle', pitch: [700, 300, 50], seconds: 1.1, volume: 0.45, vibrato: [14, 400] }],
  abduct: [{ wave: 'sine', pitch: [300, 700, 1900], seconds: 1.1, volume: 0.35, vibrato: [16, 250] }],
  chapter: [
    { wave: 'noise', pitch: [1500, 5000], seconds: 0.3, volume: 0.2 },
    ...arpeggio([-5, 0, 4, 7, 12], 0.09, 0.17),
  ],
  hurt: [
    { wave: 'square', pitch: [320, 110], seconds: 0.3, volume: 0.14, vibrato: [30, 250] },
    { wave: 'noise', pitch: [700, 200], seconds: 0.2, volume: 0.6 },
  ],
  fall: [
    { wave: 'sine', pitch: [1200, 700, 240], seconds: 1.1, volume: 0.35, vibrato: [7, 30] },
    { wave: 'noise', pitch: [900, 180], seconds: 0.4, volume: 0.5, delay: 0.1 },
  ],
} satisfies Record<string, Sound>;
