import { t } from '../../../src/ui/text/art.ts';
import { paintHopper, type Costume } from '../climb/hopper.ts';
import { HEART } from '../climb/pickups.ts';
import { touchButton } from '../icons.ts';
import { lighter, PALETTE } from '../palette.ts';
import { drawing, type Pen } from '../pen.ts';
import { box, oval, scatter, star } from '../shapes.ts';
import { PRANK_ART } from './pranks.ts';

const { ink, orange, white, yellow } = PALETTE;
/** The length of one wave of the ink. */
export const INK_WAVE = 90;

function paintCup(pen: Pen): void {
  pen.mirrored(() => pen.line('M14 -15 C29 -19 26 2 9 3', { line: 3.2 }));
  pen.shape('M-3 6 H3 L5 16 H-5 Z', yellow, { line: 2.2 });
  pen.shape(box(0, 19, 26, 7, 2), PALETTE.brown, { line: 2.2 });
  pen.shape('M-16 -21 H16 C17 17 -17 17 -16 -21 Z', yellow, { shade: 4, line: 2.4 });
  pen.at({ y: -9 }, () => pen.fill(star(6.5), orange));
}

export const CUP = drawing(56, 56, paintCup);

/** The sprite font is too coarse at this size. */
const shout = (width: number, text: () => string, colour: string) =>
  drawing(width, 140, (pen) => {
    pen.write(text(), 136, white, 21, width - 22);
    pen.write(text(), 136, ink, 12, width - 22);
    pen.write(text(), 136, colour, 4, width - 22);
  });

export const DUEL_ART = {
  'count-0': shout(220, () => t('go'), PALETTE.green),
  'count-1': shout(100, () => '1', yellow),
  'count-2': shout(100, () => '2', orange),
  'count-3': shout(100, () => '3', PALETTE.red),
  ...PRANK_ART,
  'duel-heart': drawing(44, 44, (pen) => pen.shape(HEART, white, { line: 3.2 })),
  /** Two waves more than the page is wide, so that it can slide. */
  'ink-waves': drawing(8 * INK_WAVE + 8, 96, (pen) => {
    const wave = `q${INK_WAVE / 4} -24 ${INK_WAVE / 2} 0 t${INK_WAVE / 2} 0 `;
    pen.shape(`M${-4 * INK_WAVE} -28 ${wave.repeat(8)} V44 H${-4 * INK_WAVE} Z`, ink, {
      ink: lighter(PALETTE.hopper, 0.4),
    });
    for (let x = -3.8 * INK_WAVE; x < 4 * INK_WAVE; x += INK_WAVE)
      pen.shine(`M${x - 8} -27 q10 -8 20 -3`, 2.6);
  }),
};

export const throwButton = (colour: string) =>
  touchButton((pen) => {
    pen.shape(star(40, 9, 0.72), yellow, { line: 2.6 });
    pen.shape('M-8 24 H8 V2 H21 L0 -25 L-21 2 H-8 Z', colour, { shade: 5, line: 3.4 });
  });

/** One hopper on another's head. */
export const headBounceArt = (upper: Costume, lower: Costume) =>
  drawing(72, 84, (pen) => {
    pen.at({ x: 4, y: 27, scaleX: 0.46, scaleY: 0.3 }, () => paintHopper(pen, lower));
    pen.at({ x: 6, y: -14, scale: 0.44 }, () => paintHopper(pen, upper));
    pen.mirrored(() => pen.line('M21 9 l9 -4 M23 15 h9', { line: 1.8 }));
  });

/** The two, face to face. */
export const facingArt = (left: Costume, right: Costume) =>
  drawing(150, 100, (pen) => {
    pen.at({ x: -28, y: 14, scale: 0.68 }, () => paintHopper(pen, left));
    pen.at({ x: 28, y: 14, scaleX: -0.68, scaleY: 0.68 }, () => paintHopper(pen, right));
  });

const CONFETTI = [PALETTE.red, PALETTE.blue, yellow, PALETTE.green, PALETTE.pink, PALETTE.violet];

/** The winner with the cup on the high step, and the other on the low one. */
export const podiumArt = (winner: Costume, loser: Costume) =>
  drawing(440, 220, (pen) => {
    for (let piece = 0; piece < 34; piece++) {
      const place = {
        x: -205 + piece * 12.4,
        y: -100 + 130 * scatter(piece),
        turn: 180 * scatter(piece + 50),
      };
      pen.at(place, () => pen.fill(box(0, 0, 11, 5, 1), CONFETTI[piece % CONFETTI.length]));
    }
    pen.shape(box(112, 90, 104, 24, 4), white, { shadow: true, shade: 4 });
    pen.shape(box(-30, 75, 180, 54, 5), yellow, { shadow: true, shade: 6 });
    pen.at({ x: -30, y: 76 }, () => pen.shape(star(17), white, { line: 2.2 }));
    pen.at({ x: 108, y: 51, scaleX: -0.78, scaleY: 0.68, turn: 6 }, () => paintHopper(pen, loser));
    pen.shape('M134 18 q7 11 0 13 q-7 -2 0 -13 Z', PALETTE.blue, { line: 1.6 });
    pen.at({ x: -56, y: -1, scale: 1.2, turn: -4 }, () => paintHopper(pen, winner));
    pen.at({ x: 28, y: 15, scale: 1.45 }, () => paintCup(pen));
  });

/** A dot for each round, in its winner's colour. */
export const roundDots = (colours: readonly string[]) =>
  drawing(200, 34, (pen) =>
    colours.forEach((colour, round) =>
      pen.shape(oval((round - (colours.length - 1) / 2) * 36, 0, 12), colour, { line: 2.4, shade: 3 }),
    ),
  );
