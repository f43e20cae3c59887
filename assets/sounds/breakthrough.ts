import type { Sound, Voice } from '../../src/engine/host/audio/sound.ts';
import { arpeggio, note } from './notes.ts';

const chord = (semitones: readonly number[], delay: number): Sound =>
  semitones.map((semitone) => ({
    wave: 'triangle',
    pitch: [note(semitone)],
    seconds: 1,
    volume: 0.13,
    delay,
  }));

export const BREAKTHROUGH_SOUNDS = {
  reached: [0, 0.16].map((delay) => ({
    wave: 'triangle',
    pitch: [440, 290],
    seconds: 0.22,
    volume: 0.35,
    delay,
  })),
  header: [
    { wave: 'sine', pitch: [note(-7), note(0)], seconds: 0.16, volume: 0.4 },
    { wave: 'triangle', pitch: [note(0)], seconds: 0.2, volume: 0.16, delay: 0.03 },
    { wave: 'noise', pitch: [1400, 700], seconds: 0.04, volume: 0.25 },
  ],
  opened: [{ wave: 'noise', pitch: [600, 3200], seconds: 0.5, volume: 0.3 }, ...arpeggio([7, 12], 0.08, 0.2)],
  draught: [{ wave: 'noise', pitch: [700, 1100], seconds: 0.6, volume: 0.14, vibrato: [3, 400] }],
  caught: [
    { wave: 'noise', pitch: [300, 900, 5000], seconds: 0.9, volume: 0.5 },
    { wave: 'sine', pitch: [330, 440, 1320], seconds: 0.9, volume: 0.3 },
  ],
  cleared: [
    { wave: 'noise', pitch: [1200, 120], seconds: 0.7, volume: 0.7, vibrato: [23, 700] },
    ...arpeggio([0, 4, 7, 12, 16], 0.06, 0.22),
  ],
  roar: [
    { wave: 'sawtooth', pitch: [190, 330, 150], seconds: 1, volume: 0.16, vibrato: [21, 300] },
    { wave: 'noise', pitch: [300, 700, 200], seconds: 1, volume: 0.4, vibrato: [21, 500] },
  ],
  yelp: [{ wave: 'square', pitch: [260, 420, 180], seconds: 0.2, volume: 0.1, vibrato: [30, 200] }],
  beaten: [
    { wave: 'sawtooth', pitch: [300, 180, 40], seconds: 1.1, volume: 0.16, vibrato: [12, 400] },
    { wave: 'noise', pitch: [1400, 90], seconds: 0.9, volume: 0.8 },
  ],
  seethe: [{ wave: 'sine', pitch: [260, 420], seconds: 0.4, volume: 0.07, vibrato: [9, 700] }],
  splash: [
    { wave: 'noise', pitch: [500, 2600, 900], seconds: 0.45, volume: 0.6 },
    { wave: 'sine', pitch: [320, 720], seconds: 0.25, volume: 0.3 },
  ],
  perk: arpeggio([0, 7, 12, 19, 24], 0.05, 0.2),
  smash: [
    { wave: 'noise', pitch: [3200, 500], seconds: 0.3, volume: 0.8 },
    { wave: 'square', pitch: [620, 210], seconds: 0.14, volume: 0.14 },
    ...[0, 7, 12].map((step): Voice => ({
      wave: 'triangle',
      pitch: [note(step)],
      seconds: 0.5,
      volume: 0.17,
      delay: 0.06,
    })),
  ],
  crack: [0, 0.05, 0.12].map((delay) => ({
    wave: 'noise',
    pitch: [1700, 600],
    seconds: 0.07,
    volume: 0.6,
    delay,
  })),
  multiplierDown: arpeggio([3, -1, -6], 0.07, 0.2),
  multiplierUp: arpeggio([12, 16, 19, 24], 0.04, 0.14),
  warning: [0, 0.13].map((delay) => ({
    wave: 'square',
    pitch: [880, 930],
    seconds: 0.11,
    volume: 0.1,
    delay,
  })),
  enraged: [
    { wave: 'sawtooth', pitch: [310, 560, 500, 290], seconds: 0.9, volume: 0.2, vibrato: [24, 260] },
    { wave: 'noise', pitch: [700, 2200, 600], seconds: 0.9, volume: 0.5, vibrato: [24, 500] },
  ],
  fullMarks: [...arpeggio([0, 4, 7, 12, 7, 12, 16], 0.075, 0.2), ...chord([12, 16, 19, 24], 0.55)],
  room: arpeggio([7, 14], 0.09, 0.22),
  bought: [{ wave: 'noise', pitch: [5200], seconds: 0.06, volume: 0.3 }, ...arpeggio([19, 24], 0.08, 0.18)],
  fused: [
    { wave: 'sine', pitch: [330, 1320], seconds: 0.4, volume: 0.2, vibrato: [14, 200] },
    ...chord([7, 12, 16, 21], 0.3),
  ],
  won: [
    ...arpeggio([-5, 0, 4, 7, 4, 7], 0.13, 0.24),
    ...chord([5, 9, 12], 0.8),
    ...chord([7, 11, 14], 1.1),
    ...chord([0, 7, 12, 16], 1.45),
  ],
} satisfies Record<string, Sound>;

/** What attacks sound like as they are let go. */
export const ATTACK_SOUNDS = {
  plop: [{ wave: 'sine', pitch: [1000, 380, 620], seconds: 0.18, volume: 0.3 }],
  whizz: [
    { wave: 'sawtooth', pitch: [1500, 500], seconds: 0.16, volume: 0.1 },
    { wave: 'noise', pitch: [5000, 1800], seconds: 0.2, volume: 0.3 },
  ],
  squeak: [0, 0.1].map((delay) => ({
    wave: 'triangle',
    pitch: [900, 1500],
    seconds: 0.1,
    volume: 0.22,
    delay,
  })),
  hum: [{ wave: 'triangle', pitch: [392, 784], seconds: 0.45, volume: 0.22, vibrato: [12, 80] }],
  snip: [0, 0.09].map((delay) => ({
    wave: 'noise',
    pitch: [6500, 2600],
    seconds: 0.07,
    volume: 0.55,
    delay,
  })),
  rumble: [{ wave: 'noise', pitch: [450, 900, 400], seconds: 0.8, volume: 0.9, vibrato: [13, 600] }],
  zap: [{ wave: 'sawtooth', pitch: [700, 1100, 600], seconds: 0.4, volume: 0.13, vibrato: [45, 500] }],
  slam: [
    { wave: 'noise', pitch: [1600, 350], seconds: 0.35, volume: 0.9 },
    { wave: 'triangle', pitch: [480, 180], seconds: 0.2, volume: 0.3 },
  ],
} satisfies Record<string, Sound>;
