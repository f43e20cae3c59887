import type { Sound, Voice } from '../../src/engine/host/audio/sound.ts';
import { note } from './notes.ts';

export type Instrument = (pitch: number) => Sound;

/** `overtone` adds a brief note that many times higher, which a phone's small speaker can also play. */
export const struck =
  (wave: Voice['wave'], seconds: number, volume: number, overtone: number): Instrument =>
  (pitch) => [
    { wave, pitch: [pitch], seconds, volume },
    { wave: 'sine', pitch: [pitch * overtone], seconds: seconds / 2, volume: volume / 3 },
  ];

const LETTERS = 'c d ef g a b';

/** Semitones from `c5` of a word such as `c4` (middle C) or `g#5`. */
export const semitonesOf = (word: string): number =>
  LETTERS.indexOf(word.charAt(0)) + word.length - 2 + 12 * (Number(word.at(-1)) - 5);

/** Plays by semitones from `c5`. Each note is made once, as a part repeats a few of them hundreds of times. */
export function keyboardOf(instrument: Instrument): (semitones: number) => Sound {
  const notes: Record<number, Sound> = {};
  return (semitones) => (notes[semitones] ??= instrument(note(semitones)));
}

/** One word a step: a note, or `.` for a rest. */
export function part(instrument: Instrument, score: string): (Sound | undefined)[] {
  const play = keyboardOf(instrument);
  const words = score.match(/[a-g]#?\d|\./g) ?? [];
  return words.map((word) => (word === '.' ? undefined : play(semitonesOf(word))));
}
