import type { Sound, Tune } from '../../src/engine/host/audio/sound.ts';
import { part, struck } from './score.ts';

const bass = struck('triangle', 0.75, 0.1, 2);
const marimba = struck('sine', 0.6, 0.065, 4);
const harp = struck('triangle', 0.5, 0.04, 2);
const bell = struck('sine', 1.5, 0.03, 3);
const hum = struck('sine', 1.1, 0.045, 2);
const sparkle = struck('sine', 0.3, 0.018, 2);

const KICK: Sound = [{ wave: 'sine', pitch: [150, 55], seconds: 0.16, volume: 0.12 }];
const BRUSH: Sound = [{ wave: 'noise', pitch: [2400], seconds: 0.12, volume: 0.06 }];
const TICK: Sound = [{ wave: 'noise', pitch: [7500], seconds: 0.05, volume: 0.035 }];

/** Eight bars in C major, over C, Am, F, G, C, Am, F G, C. The tune's sixteen bars go twice round them. */
export const CLIMB_TUNE: Tune = {
  stepSeconds: 0.27,
  layers: [
    part(
      bass,
      `c3 . . g3 c4 . g3 . | a2 . . e3 a3 . e3 . | f2 . . c3 f3 . c3 . | g2 . . d3 g3 . d3 . |
       c3 . . g3 c4 . g3 . | a2 . . e3 a3 . e3 . | f2 . f3 . g2 . g3 . | c3 . g3 . c4 . . .`,
    ),
    part(
      marimba,
      `e5 . g5 . e5 d5 c5 . | a4 . c5 . e5 . . . | c5 . a4 . c5 d5 c5 . | d5 . . g4 d5 . . . |
       e5 . g5 . g5 a5 g5 . | e5 . c5 . e5 . . . | a5 . c5 . d5 . g5 . | c5 . . . . . . . |
       g4 c5 e5 . g5 . e5 . | a5 . e5 . c5 . . . | a4 c5 f5 . a5 . f5 . | g5 . d5 . b4 . . . |
       c5 . e5 g5 c6 . g5 . | a5 . e5 d5 c5 . . . | c5 . a4 . b4 . d5 . | c5 . . . . . . .`,
    ),
    part(
      harp,
      `. e4 g4 . . e4 g4 . | . e4 a4 . . c4 e4 . | . f4 a4 . . c4 f4 . | . d4 g4 . . b3 d4 . |
       . e4 g4 . . e4 g4 . | . e4 a4 . . c4 e4 . | . c4 f4 . . d4 g4 . | . e4 g4 . e4 . . .`,
    ),
    [KICK, TICK, BRUSH, TICK, KICK, KICK, BRUSH, TICK],
    part(
      hum,
      `g4 . . . e4 . . g4 | a4 . . . e4 . . . | f4 . . . a4 . . c5 | b4 . . . g4 . . . |
       g4 . . . c5 . . b4 | a4 . . . e4 . . g4 | a4 . . . b4 . . . | g4 . . . e4 . . .`,
    ),
    part(
      bell,
      `g5 . . . c6 . . . | e6 . . . a5 . . . | a5 . . . f5 . . . | b5 . . . g5 . . . |
       c6 . . . e6 . . . | c6 . . . a5 . . . | f5 . . . g5 . . . | e5 . . . g5 . . .`,
    ),
    part(
      sparkle,
      `c6 e6 g6 c7 . g6 . e6 | a5 c6 e6 a6 . e6 . c6 | a5 c6 f6 a6 . f6 . c6 | b5 d6 g6 b6 . g6 . d6 |
       c6 e6 g6 c7 . g6 . e6 | a5 c6 e6 a6 . e6 . c6 | a5 c6 f6 a6 g6 d6 b5 d6 | c6 e6 g6 c7 . . . .`,
    ),
  ],
};
