import type { Sound } from '../../src/engine/host/audio/sound.ts';

const HIGH_C = 523.25;

/** Hz of the note that many semitones from the C above middle C. */
export const note = (semitones: number): number => HIGH_C * 2 ** (semitones / 12);

/** Soft bell-like notes, `step` seconds apart. */
export const arpeggio = (semitones: readonly number[], step: number, volume: number): Sound =>
  semitones.map((semitone, index) => ({
    wave: 'triangle',
    pitch: [note(semitone)],
    seconds: step * 4,
    volume,
    delay: index * step,
  }));
