// The three bots. Each is orange, as the second seat is, and has an outline of its own.
import type { Costume } from '../climb/hopper.ts';
import { PALETTE, STEEL } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { box, oval, polygon } from '../shapes.ts';

const { green, ink, orange, red, violet, white, yellow } = PALETTE;
const FINE = { line: 2.2 };

/** A kitchen funnel, askew. */
function funnel(pen: Pen): void {
  pen.at({ x: -4, y: -31, turn: -14 }, () => {
    pen.shape('M-24 3 L-4 -19 V-33 H4 V-19 L24 3 Q0 9 -24 3 Z', STEEL, { shade: 4, line: 2.6 });
    pen.shine('M-14 -1 L-5 -12', 2.4);
  });
}

function windUpKey(pen: Pen): void {
  pen.shape(box(-38, -8, 20, 7, 1), yellow, FINE);
  for (const y of [-18, 2]) {
    pen.shape(oval(-52, y, 9, 11), yellow, FINE);
    pen.shape(oval(-53, y, 3, 4), white, { line: 1.6 });
  }
}

function cap(pen: Pen): void {
  pen.shape('M-27 -22 C-24 -62 24 -62 27 -24 Q0 -31 -27 -22 Z', STEEL, { shade: 5, line: 2.6 });
  for (const x of [-16, -1, 14]) pen.fill(oval(x, -32, 1.7));
}

function aerial(pen: Pen): void {
  pen.line('M0 -50 V-62');
  pen.shape(oval(0, -66, 5.5), green, FINE);
  cap(pen);
}

function horns(pen: Pen): void {
  const bolt = polygon([
    [14, -42],
    [27, -58],
    [26, -51],
    [38, -68],
    [35, -43],
    [32, -48],
    [23, -32],
  ]);
  pen.mirrored(() => pen.shape(bolt, yellow, FINE));
  cap(pen);
}

function visor(pen: Pen): void {
  pen.shape('M-14 -22 L11 -17 L33 -22 L31 -3 Q10 2 -11 -3 Z', ink, FINE);
  pen.fill('M-6 -15 L7 -11 L6 -6 L-4 -7 Z M27 -15 L15 -11 L16 -6 L26 -7 Z', red);
}

export const BOT_COSTUMES = {
  easy: { body: orange, scarf: green, shoes: STEEL, hat: funnel },
  medium: { body: orange, scarf: violet, shoes: STEEL, hat: aerial, back: windUpKey },
  hard: { body: orange, scarf: PALETTE.faded, shoes: STEEL, hat: horns, face: visor },
} satisfies Record<string, Costume>;
