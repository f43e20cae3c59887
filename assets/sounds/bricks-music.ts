// The tune of the first book, and of every level that has none of its own.
import type { Tune } from '../../src/engine/host/audio/sound.ts';
import { accompany, drums, melodyOf, shifted, type Section } from './arranging.ts';
import { part, struck } from './score.ts';

const bass = struck('triangle', 0.3, 0.08, 3);
const keys = struck('sine', 0.45, 0.085, 3);
const reed = struck('square', 0.26, 0.03, 2);
const chime = struck('sine', 0.3, 0.03, 2);

const TO_AND_FRO: Section = {
  chords: 'c4 a3m f3 g3 c4 a3m d4m g3',
  melody: `c5 . g5 . e5 . . d5 | c5 . a5 . e5 . . . | c5 . a5 . g5 f5 . c5 | d5 . g5 . . . b4 . |
           c5 . g5 . e5 . . g5 | a5 . c6 . a5 . e5 . | f5 . d5 f5 a5 . f5 . | g5 . . d5 . . b4 .`,
};
const RALLY: Section = {
  chords: 'f3 c4 g3 a3m f3 c4 d4 g3',
  melody: `a5 a5 . f5 . . a5 . | g5 g5 . e5 . . g5 . | b5 b5 . g5 . d5 . b5 | c6 . . . a5 . . . |
           a5 a5 . c6 . . a5 . | g5 g5 . c6 . . e5 . | f#5 . a5 . d6 . a5 f#5 | g5 . . . . f5 e5 d5`,
};
const LOB: Section = {
  chords: 'a3m f3 c4 e4m f3 d4m g3 g3',
  melody: `a4 c5 e5 a5 . . . . | f5 . . . c5 . . . | c5 e5 g5 c6 . . . . | b5 . . . g5 . . . |
           c5 f5 a5 c6 . . d6 c6 | a5 . . . f5 . d5 . | g4 b4 d5 g5 . . a5 . | b5 . g5 . d5 . b4 .`,
};
const FORM = [TO_AND_FRO, RALLY, LOB, TO_AND_FRO, RALLY];

/** Forty bars in C major, the key of the bricks' own notes. Each step of heat adds a layer. */
export const BRICKS_TUNE: Tune = {
  stepSeconds: 0.2,
  layers: [
    accompany(bass, FORM, '0.42.4.2'),
    part(keys, melodyOf(FORM)),
    drums('k.tsk.s.k.tskts.'),
    accompany(chime, FORM, '64758657'),
    part(shifted(reed, -12), melodyOf(FORM)),
  ],
};
