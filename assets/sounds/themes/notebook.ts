import type { Sound, Tune } from '../../../src/engine/host/audio/sound.ts';
import { accompany, drums, melodyOf, shifted, type Section } from '../arranging.ts';
import { part, struck } from '../score.ts';

const pluck = struck('triangle', 0.4, 0.08, 3);
const marimba = struck('sine', 0.55, 0.09, 4);
const harp = struck('triangle', 0.35, 0.04, 2);
const reed = struck('square', 0.28, 0.03, 2);
const sparkle = struck('sine', 0.25, 0.025, 2);

/** The tune of rules 1, which the other two answer. */
const DOODLE: Section = {
  chords: 'c4 a3m f4 g3 c4 a3m g3 c4',
  melody: `e5 . g5 . e5 d5 c5 . | a4 . c5 . e5 . . . | c5 . a4 . c5 d5 c5 . | d5 . . g4 d5 . . . |
           e5 . g5 . g5 a5 g5 . | e5 . c5 . e5 . . . | b5 . d5 . d5 . g5 . | c5 . . . . . . .`,
};
const MARGIN: Section = {
  chords: 'c4 a3m f4 g3 c4 a3m g3 c4',
  melody: `g4 c5 e5 . g5 . e5 . | a5 . e5 . c5 . . . | a4 c5 f5 . a5 . f5 . | g5 . d5 . b4 . . . |
           c5 . e5 g5 c6 . g5 . | a5 . e5 d5 c5 . . . | d5 . g4 . b4 . d5 . | c5 . . . . . e5 g5`,
};
const DAYDREAM: Section = {
  chords: 'f4 c4 d4m a3m f4 c4 d4 g3',
  melody: `a5 . . a5 g5 . f5 . | g5 . . e5 c5 . . . | f5 . . f5 e5 . d5 . | e5 . c5 . a4 . . . |
           a5 . . a5 b5 . c6 . | g5 . e5 . c6 . . . | a5 . f#5 . d5 e5 f#5 . | g5 . . f5 . . d5 .`,
};
const FORM = [DOODLE, MARGIN, DAYDREAM, DOODLE, DAYDREAM];

export const NOTEBOOK_TUNE: Tune = {
  stepSeconds: 0.21,
  layers: [
    accompany(pluck, FORM, '0..23.2.'),
    part(marimba, melodyOf(FORM)),
    drums('k.w.k.wt'),
    accompany(harp, FORM, '.45..45.'),
    drums('ttsttkst'),
    accompany(sparkle, FORM, '6789.8.7'),
    part(shifted(reed, -12), melodyOf(FORM)),
  ],
};

export const NOTEBOOK_SOUNDS = {
  scribbling: [{ wave: 'noise', pitch: [1800, 4200], seconds: 0.8, volume: 0.3, vibrato: [14, 900] }],
  ratchet: [0, 0.14, 0.26, 0.36, 0.44].map((delay) => ({
    wave: 'square',
    pitch: [700 + 900 * delay, 500],
    seconds: 0.04,
    volume: 0.1,
    delay,
  })),
  staple: [
    { wave: 'noise', pitch: [1200, 700], seconds: 0.06, volume: 0.6 },
    { wave: 'square', pitch: [1900, 1500], seconds: 0.08, volume: 0.09, delay: 0.05 },
  ],
  rubbing: [{ wave: 'noise', pitch: [900, 1100], seconds: 0.5, volume: 0.16, vibrato: [5, 800] }],
} satisfies Record<string, Sound>;
