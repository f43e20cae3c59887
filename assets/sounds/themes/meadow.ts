import type { Sound, Tune } from '../../../src/engine/host/audio/sound.ts';
import { accompany, drums, melodyOf, shifted, type Section } from '../arranging.ts';
import { part, struck, type Instrument } from '../score.ts';

const banjo = struck('square', 0.16, 0.035, 3);
const bass = struck('triangle', 0.25, 0.085, 3);
const fiddle = struck('sawtooth', 0.24, 0.022, 2);
/** Each note is slid up to, as on a tin whistle. */
const whistle: Instrument = (pitch) => [
  { wave: 'triangle', pitch: [pitch * 0.96, pitch, pitch, pitch, pitch], seconds: 0.26, volume: 0.085 },
];
const bird: Instrument = (pitch) => [
  { wave: 'sine', pitch: [pitch * 2, pitch * 3], seconds: 0.08, volume: 0.025 },
];

// A jig: two threes to a bar.
const CLOVER: Section = {
  chords: 'g3 c4 g3 d4 g3 c4 d4 g3',
  melody: `g4 b4 d5 g5 . d5 | e5 . c5 e5 f#5 g5 | d5 . b4 g4 a4 b4 | a4 . . d5 . . |
           g4 b4 d5 g5 . a5 | g5 e5 c5 e5 . g5 | f#5 e5 d5 a4 . f#5 | g5 . . g4 . .`,
};
const HEDGEROW: Section = {
  chords: 'e4m b3m c4 g3 a3m e4m a3 d4',
  melody: `b5 . g5 e5 . g5 | f#5 . d5 b4 . . | c5 e5 g5 c6 . a5 | b5 . g5 d5 . . |
           a5 . e5 c5 d5 e5 | g5 . e5 b4 . . | c#5 e5 a5 g5 . e5 | f#5 . e5 d5 . .`,
};
const BROOK: Section = {
  chords: 'c4 g3 f4 c4 c4 g3 f4 d4',
  melody: `e5 . . g5 . . | d5 e5 d5 b4 . . | c5 . . f5 . a5 | g5 a5 g5 e5 . . |
           c6 . . g5 . . | b5 a5 g5 d5 . . | a5 g5 f5 c5 . f5 | f#5 . a5 d5 . .`,
};
const FORM = [CLOVER, CLOVER, HEDGEROW, CLOVER, BROOK, HEDGEROW, BROOK, CLOVER, HEDGEROW];

export const MEADOW_TUNE: Tune = {
  stepSeconds: 0.15,
  layers: [
    accompany(bass, FORM, '0..2..'),
    part(whistle, melodyOf(FORM)),
    drums('k.wt.w'),
    accompany(banjo, FORM, '..4..5'),
    drums('.t.s.t.t.sts'),
    accompany(bird, FORM, '....87'),
    part(shifted(fiddle, -12), melodyOf(FORM)),
  ],
};

export const MEADOW_SOUNDS = {
  rustle: [{ wave: 'noise', pitch: [4200, 1900], seconds: 0.35, volume: 0.3, vibrato: [22, 700] }],
  boing: [{ wave: 'sine', pitch: [330, 300, 860], seconds: 0.4, volume: 0.3, vibrato: [20, 220] }],
  croak: [0, 0.22].map((delay) => ({
    wave: 'square',
    pitch: [310, 440],
    seconds: 0.16,
    volume: 0.09,
    delay,
    vibrato: [45, 500],
  })),
  leap: [{ wave: 'triangle', pitch: [340, 900, 520], seconds: 0.45, volume: 0.22 }],
  creak: [{ wave: 'sawtooth', pitch: [320, 420, 820], seconds: 1, volume: 0.07, vibrato: [26, 160] }],
  hum: [{ wave: 'sawtooth', pitch: [310, 330], seconds: 0.5, volume: 0.02, vibrato: [7, 60] }],
  buzz: [{ wave: 'sawtooth', pitch: [320, 620], seconds: 1, volume: 0.09, vibrato: [24, 90] }],
  zoom: [{ wave: 'sawtooth', pitch: [720, 640, 300], seconds: 0.8, volume: 0.12, vibrato: [30, 70] }],
} satisfies Record<string, Sound>;
