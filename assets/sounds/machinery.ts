import type { Sound } from '../../src/engine/host/audio/sound.ts';
import { tone } from './bricks.ts';
import { arpeggio, note } from './notes.ts';

export const MACHINERY_SOUNDS = {
  kick: [
    tone('sine', [330, 760, 560], 0.2, 0.32, { vibrato: [28, 160] }),
    tone('triangle', [note(7)], 0.22, 0.14),
    tone('noise', [1500, 700], 0.04, 0.2),
  ],
  warp: [
    tone('sine', [900, 320], 0.08, 0.22),
    tone('sine', [420, 1300], 0.18, 0.24, { delay: 0.07, vibrato: [32, 180] }),
  ],
  well: [tone('sine', [340, 470, 330], 0.45, 0.13, { vibrato: [9, 70] })],
  switchOn: [tone('noise', [3200, 2000], 0.025, 0.3), ...arpeggio([0, 7, 12], 0.05, 0.18)],
  switchOff: arpeggio([7, 0], 0.06, 0.13),
  doorOpen: [tone('noise', [700, 2400], 0.22, 0.2), tone('triangle', [310, 470], 0.2, 0.12)],
  doorShut: [tone('noise', [2000, 700], 0.08, 0.2), tone('triangle', [380, 300], 0.1, 0.28, { delay: 0.07 })],
  turnBack: [tone('triangle', [620, 340, 480], 0.13, 0.16)],
} satisfies Record<string, Sound>;
