import type { Sound, Tune } from '../../../src/engine/host/audio/sound.ts';
import { accompany, drums, melodyOf, shifted, type Section } from '../arranging.ts';
import { part, struck, type Instrument } from '../score.ts';

const flute: Instrument = (pitch) => [
  { wave: 'sine', pitch: [pitch], seconds: 0.8, volume: 0.09, vibrato: [5, 14] },
  { wave: 'noise', pitch: [pitch * 2], seconds: 0.12, volume: 0.02 },
];
const bass = struck('triangle', 0.7, 0.08, 3);
const organ = struck('triangle', 0.22, 0.035, 2);
const harp = struck('sine', 0.5, 0.03, 2);
const horn = struck('sawtooth', 0.4, 0.025, 2);

// A waltz: six steps to a bar.
const UPDRAUGHT: Section = {
  chords: 'd4 f#3m g3 d4 b3m g3 e4 a3',
  melody: `a4 . d5 . f#5 . | a5 . . . . . | b5 . a5 . g5 . | a5 . . . f#5 . |
           d5 . f#5 . b5 . | b5 . . a5 g5 . | g#5 . e5 . b4 . | e5 . . . . .`,
};
const GLIDE: Section = {
  chords: 'd4 f#3m g3 d4 g3 d4 a3 d4',
  melody: `a4 . d5 . f#5 . | c#6 . . . a5 . | d6 . b5 . g5 . | a5 . . . . . |
           b5 . . a5 g5 . | f#5 . . e5 d5 . | e5 . a4 . c#5 . | d5 . . . . .`,
};
const FAR_BELOW: Section = {
  chords: 'b3m f#3m g3 d4 e4m b3m c4 a3',
  melody: `f#5 . . . d5 e5 | f#5 . c#5 . . . | d5 . . . b4 c#5 | d5 . a4 . . . |
           g5 . . f#5 e5 . | f#5 . . e5 d5 . | e5 . g5 . c6 . | c#6 . . b5 a5 .`,
};
const FORM = [UPDRAUGHT, GLIDE, FAR_BELOW, GLIDE, FAR_BELOW, UPDRAUGHT, GLIDE];

export const SKY_TUNE: Tune = {
  stepSeconds: 0.185,
  layers: [
    accompany(bass, FORM, '0.....'),
    part(flute, melodyOf(FORM)),
    accompany(organ, FORM, '..4.5.'),
    drums('k.t.t.k.t.tt'),
    accompany(harp, FORM, '345678'),
    drums('..s.s.'),
    part(shifted(horn, -12), melodyOf(FORM)),
  ],
};

export const SKY_SOUNDS = {
  sigh: [{ wave: 'noise', pitch: [1500, 450], seconds: 0.4, volume: 0.25 }],
  squeak: [{ wave: 'triangle', pitch: [620, 1150, 1400], seconds: 0.2, volume: 0.16, vibrato: [30, 60] }],
  chatter: [0, 0.1, 0.2, 0.3].map((delay) => ({
    wave: 'sawtooth',
    pitch: [1050, 720],
    seconds: 0.07,
    volume: 0.1,
    delay,
  })),
  swoop: [{ wave: 'noise', pitch: [3400, 900], seconds: 0.3, volume: 0.4 }],
  inhale: [{ wave: 'noise', pitch: [500, 2400], seconds: 0.8, volume: 0.3 }],
  huff: [{ wave: 'noise', pitch: [1500, 1100, 500], seconds: 1.3, volume: 0.45, vibrato: [9, 250] }],
  grumble: [{ wave: 'noise', pitch: [520, 300], seconds: 0.9, volume: 0.5, vibrato: [11, 500] }],
  crackle: [{ wave: 'sawtooth', pitch: [320, 900], seconds: 0.8, volume: 0.05, vibrato: [38, 500] }],
  thunder: [
    { wave: 'noise', pitch: [5200, 1400], seconds: 0.14, volume: 0.5 },
    { wave: 'noise', pitch: [900, 260], seconds: 1, volume: 0.6, delay: 0.05, vibrato: [14, 400] },
  ],
  rain: [{ wave: 'noise', pitch: [4600, 5200], seconds: 0.6, volume: 0.05 }],
} satisfies Record<string, Sound>;
