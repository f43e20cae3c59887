// Breakthrough's tunes. Each is a row of eight-bar sections, and its accompaniment follows their chords.
import type { Tune } from '../../src/engine/host/audio/sound.ts';
import { accompany, drums, melodyOf, shifted, type Section } from './arranging.ts';
import { part, struck, type Instrument } from './score.ts';

const pluck = struck('triangle', 0.34, 0.085, 3);
const marimba = struck('sine', 0.5, 0.1, 4);
const harp = struck('triangle', 0.3, 0.045, 2);
const reed = struck('square', 0.3, 0.034, 2);
const brass = struck('sawtooth', 0.42, 0.055, 2);
const bell = struck('sine', 1.2, 0.04, 3);
const sparkle = struck('sine', 0.25, 0.028, 2);

const SKIP: Section = {
  chords: 'c4 g3 a3m f4 c4 g3 f4 g3',
  melody: `g5 . e5 g5 . c6 . g5 | . d5 . g5 b5 . g5 . | a5 . e5 a5 . c6 . a5 | . f5 . a5 g5 f5 e5 d5 |
           e5 . c5 e5 . g5 . c6 | d6 . b5 . g5 . d5 . | c6 a5 . f5 . a5 c6 . | b5 . a5 . g5 . . .`,
};
const LEAP: Section = {
  chords: 'f4 g4 e4m a3m d4m g3 c4 c4',
  melody: `a5 . . c6 . . a5 . | b5 . . d6 . . b5 . | g5 . b5 . e6 . d6 b5 | c6 . . a5 . . e5 . |
           f5 a5 d6 . f5 a5 d6 . | d5 g5 b5 . d6 . b5 . | c6 . g5 . e5 g5 . c6 | . . . . c5 d5 e5 f5`,
};
const DAWDLE: Section = {
  chords: 'a3m e4m f4 c4 d4m a3m d4 g3',
  melody: `e5 . . . c5 d5 e5 . | g5 . . . e5 . b4 . | c5 . f5 . a5 . g5 f5 | e5 . . . . . g4 c5 |
           d5 . f5 . a5 . . . | c6 . b5 a5 e5 . . . | f#5 . a5 . d6 . c6 . | b5 . g5 . d5 e5 f5 f#5`,
};
const ARENA = [SKIP, LEAP, DAWDLE, SKIP, { ...LEAP, melody: LEAP.melody.replaceAll('. .', '. g5') }];

/** Forty bars in C major. The multiplier adds the layers after the second. */
export const ARENA_TUNE: Tune = {
  stepSeconds: 0.195,
  layers: [
    accompany(pluck, ARENA, '0..2.32.'),
    part(marimba, melodyOf(ARENA)),
    drums('k.s.kks.k.s.k.ss'),
    accompany(harp, ARENA, '.4.5.4.5'),
    drums('ttwtttwt'),
    part(shifted(reed, -12), melodyOf(ARENA)),
    accompany(sparkle, ARENA, '67876545'),
    accompany(bell, ARENA, '6...5...'),
  ],
};

const PROWL: Section = {
  chords: 'd4m d4m a#3 a3 d4m d4m g4m a3',
  melody: `d5 . . d5 f5 . d5 . | g#5 a5 . . f5 . d5 . | a#4 . . d5 f5 . a#5 . | a5 . g5 . e5 . c#5 . |
           d5 . . d5 f5 . a5 . | d6 . c#6 d6 a5 . f5 . | g5 . a#5 . d6 . a#5 g5 | a5 . . . a4 . c#5 .`,
};
const CHARGE: Section = {
  chords: 'g4m d4m a3 d4m g4m f4 e4 a3',
  melody: `a#5 a#5 . a#5 a5 . g5 . | a5 a5 . a5 g5 . f5 . | e5 f5 g5 . c#6 . a5 . | d6 . a5 . f5 . d5 . |
           d6 d6 . d6 c6 . a#5 . | c6 c6 . c6 a#5 . a5 . | g#5 . b5 . e6 . d6 b5 | c#6 . a5 . e5 . a5 .`,
};
const LURK: Section = {
  chords: 'a#3 c4 d4m d4m a#3 c4 a3 a3',
  melody: `f5 . . . . . d5 f5 | g5 . . . . . e5 g5 | a5 . . . g#5 . a5 . | f5 . d5 . . . . . |
           a#5 . . . . . f5 a#5 | c6 . . . . . g5 c6 | c#6 . . . e6 . . . | a5 g#5 g5 f#5 f5 e5 d#5 c#5`,
};
const DUEL = [PROWL, CHARGE, LURK, PROWL, LURK, CHARGE];

/** Forty-eight bars in a minor key, `key` semitones from D. Each phase adds layers after the third. */
function guardianTune(key: number, lead: Instrument): Tune {
  return {
    stepSeconds: 0.165,
    layers: [
      accompany(shifted(pluck, key), DUEL, '00303023'),
      part(shifted(lead, key), melodyOf(DUEL)),
      drums('k.s.k.skk.s.ksss'),
      accompany(shifted(reed, key), DUEL, '..4..5.4'),
      drums('twttwttw'),
      accompany(shifted(sparkle, key), DUEL, '65456787'),
      part(shifted(bell, key + 12), melodyOf(DUEL)),
    ],
  };
}

/** The guardians share a theme, each in its own key and voice. */
export const GUARDIAN_TUNES = {
  crab: guardianTune(1, marimba),
  snail: guardianTune(0, reed),
  serpent: guardianTune(2, reed),
  owl: guardianTune(3, struck('sine', 0.8, 0.08, 2)),
  jellyfish: guardianTune(5, struck('triangle', 0.7, 0.08, 3)),
  kraken: guardianTune(0, brass),
};
