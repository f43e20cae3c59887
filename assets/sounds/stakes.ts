import type { Sound } from '../../src/engine/host/audio/sound.ts';
import { arpeggio, note } from './notes.ts';

export const STAKE_SOUNDS = {
  star: [
    { wave: 'sine', pitch: [note(7)], seconds: 0.3, volume: 0.2 },
    { wave: 'sine', pitch: [note(19)], seconds: 0.14, volume: 0.07, delay: 0.04 },
  ],
  filled: [
    ...arpeggio([0, 4, 7, 12, 16, 19, 24], 0.04, 0.15),
    { wave: 'noise', pitch: [500, 5000], seconds: 0.7, volume: 0.35 },
  ],
  comet: [
    { wave: 'noise', pitch: [700, 1500], seconds: 0.5, volume: 0.25, vibrato: [17, 300] },
    { wave: 'sine', pitch: [660, 1320], seconds: 1.2, volume: 0.04, vibrato: [12, 400] },
  ],
  emptied: arpeggio([7, 3, -2, -6], 0.06, 0.12),
  dry: [0, 0.05].map((delay) => ({
    wave: 'square',
    pitch: [1500, 900],
    seconds: 0.025,
    volume: 0.09,
    delay,
  })),
  dive: [
    { wave: 'noise', pitch: [4200, 700], seconds: 0.22, volume: 0.4 },
    { wave: 'triangle', pitch: [1300, 380], seconds: 0.2, volume: 0.16 },
  ],
  bounce: [
    { wave: 'noise', pitch: [1600, 400], seconds: 0.12, volume: 0.45 },
    { wave: 'triangle', pitch: [300, 700, 960], seconds: 0.32, volume: 0.28 },
  ],
  rescue: [
    { wave: 'noise', pitch: [2500, 6000, 3000], seconds: 0.22, volume: 0.4, vibrato: [30, 400] },
    { wave: 'triangle', pitch: [220, 330, 880], seconds: 0.6, volume: 0.3, delay: 0.12, vibrato: [18, 200] },
  ],
  windUp: [{ wave: 'square', pitch: [330, 440, 780], seconds: 0.45, volume: 0.08, vibrato: [16, 120] }],
  act: [
    { wave: 'sawtooth', pitch: [1100, 380], seconds: 0.16, volume: 0.09 },
    { wave: 'noise', pitch: [4000, 1400], seconds: 0.2, volume: 0.3 },
  ],
  warning: [0, 0.13].map((delay) => ({
    wave: 'square',
    pitch: [880, 930],
    seconds: 0.11,
    volume: 0.07,
    delay,
  })),
  glance: [
    { wave: 'triangle', pitch: [2100, 2900], seconds: 0.22, volume: 0.16, vibrato: [40, 80] },
    { wave: 'noise', pitch: [6000], seconds: 0.04, volume: 0.3 },
  ],
  finale: [-5, -5, -2, 1].map((step, index) => ({
    wave: 'sawtooth',
    pitch: [note(step)],
    seconds: index === 3 ? 0.8 : 0.18,
    volume: 0.13,
    delay: index * 0.16,
  })),
  passed: [
    ...arpeggio([0, 4, 7, 12, 7, 12], 0.08, 0.18),
    ...arpeggio([12, 16, 19], 0.2, 0.11).map((voice) => ({ ...voice, delay: 0.5 })),
  ],
} satisfies Record<string, Sound>;
