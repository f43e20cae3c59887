import type { Art, Drawing } from '../../src/engine/render/drawing.ts';
import { INK_DROP, paintHopper } from './climb/hopper.ts';
import { RIVAL } from './climb/outfits.ts';
import { lighter, PALETTE, STEEL } from './palette.ts';
import { drawing, icon, type Pen } from './pen.ts';
import { box, oval, star } from './shapes.ts';

const COSTUMES = [
  INK_DROP,
  RIVAL,
  { body: PALETTE.green, scarf: PALETTE.violet, shoes: PALETTE.pink },
] as const;
const STEPS = [
  { height: 92, colour: PALETTE.yellow },
  { height: 66, colour: STEEL },
  { height: 48, colour: lighter(PALETTE.brown, 0.2) },
] as const;

function paintFriends(pen: Pen): void {
  const [blue, orange, green] = COSTUMES;
  pen.at({ x: -74, y: 10, turn: -8, scale: 0.8 }, () => paintHopper(pen, orange));
  pen.at({ x: 74, y: 10, turn: 8, scaleX: -0.8, scaleY: 0.8 }, () => paintHopper(pen, green));
  pen.at({ x: 4 }, () => paintHopper(pen, blue));
}

export const ONLINE_ART = {
  friends: drawing(250, 124, paintFriends),
  club: icon((pen) => {
    pen.shape('M-18 -17 Q0 -12 0 -21 Q0 -12 18 -17 V2 Q17 15 0 22 Q-17 15 -18 2 Z', PALETTE.blue, {
      shade: 4,
      line: 2.6,
    });
    pen.at({ y: 1 }, () => pen.shape(star(11), PALETTE.yellow, { line: 1.8 }));
  }),
  flag: icon((pen) => {
    const markings = (): void => {
      for (let square = 0; square < 15; square += 2)
        pen.block(-15 + (square % 5) * 8, -22 + Math.floor(square / 5) * 10, 8, 10, PALETTE.ink);
    };
    pen.shape('M-15 -18 Q-6 -23 3 -18 T21 -18 V5 Q12 10 3 5 T-15 5 Z', PALETTE.white, {
      line: 2.4,
      markings,
    });
    pen.line('M-16 -21 V22', { line: 3.4 });
  }),
  screen: icon((pen) => {
    pen.line('M0 10 V16 M-9 22 L0 16 L9 22', { line: 2.6 });
    pen.shape(box(0, -5, 42, 30, 4), PALETTE.white, { line: 2.6 });
    [PALETTE.green, PALETTE.yellow, PALETTE.pink].forEach((colour, row) =>
      pen.block(-15, -15 + 7 * row, 29 - 8 * row, 5, colour),
    );
  }),
  here: icon((pen) => pen.shape(oval(0, 0, 11), PALETTE.green, { line: 2.4 })),
  away: icon((pen) => pen.line(oval(0, 0, 11), { line: 2, ink: PALETTE.faded, dash: [4, 5] })),
} satisfies Art;

/** A hopper on the step of `place`, from 1 to 3. */
export const podiumArt = (place: number): Drawing =>
  drawing(160, 196, (pen) => {
    const { height, colour } = STEPS[place - 1] ?? STEPS[2];
    const top = 94 - height;
    pen.at({ y: top - 36, scaleX: place === 3 ? -0.82 : 0.82, scaleY: 0.82 }, () =>
      paintHopper(pen, COSTUMES[place - 1]),
    );
    pen.shape(box(0, top + height / 2, 150, height, 7), colour, { shade: 7 });
    pen.at({ y: top + height / 2 }, () => pen.write(String(place), 42, PALETTE.ink, 0.8));
  });

/** A QR code's squares, printed without the pen's wobble so that a camera can read them. */
export function qrArt(squares: readonly (readonly boolean[])[]): Drawing {
  const [side, pitch] = [squares.length * 8, 8];
  return drawing(side, side, (pen) => {
    pen.block(-side / 2, -side / 2, side, side, PALETTE.white);
    squares.forEach((line, row) =>
      line.forEach((isDark, column) => {
        // They overlap a little, or seams would show between them.
        if (isDark)
          pen.block(column * pitch - side / 2, row * pitch - side / 2, pitch + 0.4, pitch + 0.4, PALETTE.ink);
      }),
    );
  });
}
