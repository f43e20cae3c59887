// A long tune is a row of sections, and its accompaniment follows their chords.
import type { Sound } from '../../src/engine/host/audio/sound.ts';
import { keyboardOf, semitonesOf, type Instrument } from './score.ts';

export interface Section {
  /** A root for each bar, with `m` after a minor chord's. */
  readonly chords: string;
  readonly melody: string;
}

const DRUMS: Readonly<Record<string, Sound>> = {
  k: [{ wave: 'triangle', pitch: [420, 110], seconds: 0.1, volume: 0.11 }],
  s: [{ wave: 'noise', pitch: [2100], seconds: 0.14, volume: 0.13 }],
  t: [{ wave: 'noise', pitch: [7500], seconds: 0.05, volume: 0.05 }],
  w: [{ wave: 'sine', pitch: [1150, 1000], seconds: 0.06, volume: 0.06 }],
};

/** A letter a step: kick, snare, tick or woodblock. Anything else is a rest. */
export const drums = (beats: string) => Array.from(beats, (beat) => DRUMS[beat]);

/** Plays `figure` on each chord: a digit is that note of the chord, counted up from its root. */
export function accompany(
  instrument: Instrument,
  form: readonly Section[],
  figure: string,
): (Sound | undefined)[] {
  const play = keyboardOf(instrument);
  return form
    .flatMap(({ chords }) => chords.split(' '))
    .flatMap((chord) => {
      const root = semitonesOf(chord.replace('m', ''));
      const triad = [0, chord.endsWith('m') ? 3 : 4, 7];
      return Array.from(figure, (step) => {
        const above = triad[Number(step) % 3];
        return above === undefined ? undefined : play(root + above + 12 * Math.floor(Number(step) / 3));
      });
    });
}

export const melodyOf = (form: readonly Section[]): string => form.map(({ melody }) => melody).join(' ');

export const shifted =
  (instrument: Instrument, semitones: number): Instrument =>
  (pitch) =>
    instrument(pitch * 2 ** (semitones / 12));
