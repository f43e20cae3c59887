import type { Drawing } from '../../../src/engine/render/drawing.ts';
import { t } from '../../../src/ui/text/art.ts';
import { soft } from '../detail.ts';
import { lighter, PALETTE } from '../palette.ts';
import { drawing } from '../pen.ts';
import { box, oval, polygon, scatter, type Point } from '../shapes.ts';

const { brown, red, white, yellow } = PALETTE;

/** White with a soft edge, built up in layers: a blur filter would be slow to paint. */
const glow = (width: number, height: number): Drawing => ({
  width,
  height,
  paint(context) {
    context.fillStyle = '#ffffff20';
    for (let inset = 1; inset < 13; inset++) {
      context.beginPath();
      context.roundRect(inset - width / 2, inset - height / 2, width - 2 * inset, height - 2 * inset, height);
      context.fill();
    }
  },
});

const lamplight: Drawing = {
  width: 128,
  height: 128,
  paint(context) {
    const light = context.createRadialGradient(0, 0, 10, 0, 0, 62);
    light.addColorStop(0, white);
    light.addColorStop(1, `${white}00`);
    context.fillStyle = light;
    context.fillRect(-64, -64, 128, 128);
  },
};

/** The torn lower edge of a chapter's sheet. Its top is straight, and lies under the sheet. */
const edge = drawing(540, 28, (pen) => {
  const tear = Array.from({ length: 30 }, (_, index): Point => [
    index * 20 - 290 + scatter(index) * 12,
    (index % 2) * 5 + scatter(index + 9) * 6,
  ]);
  pen.shape(polygon([[-300, -30], ...tear, [300, -30]]), white, { line: 2 });
});

/** Rimmed in white, since platforms pass under it. */
export const chapterTitle = (words: () => string): Drawing =>
  drawing(330, 92, (pen) => {
    pen.write(words(), 58, white, 8, 316);
    pen.write(words(), 58, PALETTE.ink, 1, 316);
  });

export const SIGN_ART = {
  'title-notebook': chapterTitle(() => t('chapter.notebook')),
  edge: { ...edge, bleeds: true },
  gust: drawing(130, 40, (pen) =>
    pen.line('M-61 8 Q-10 14 40 4 C66 -2 56 -20 44 -14 Q38 -8 46 -6 M-34 16 Q0 19 22 14', {
      line: 1.9,
      ink: white,
    }),
  ),
  lamplight: soft(lamplight),
  /** It points up, and its window is at its centre. */
  pin: drawing(74, 92, (pen) => {
    pen.shape('M0 -43 L10 -31.5 A33 33 0 1 1 -10 -31.5 Z', red);
    pen.shape(oval(0, 0, 27), white, { line: 1.6 });
  }),
  alert: drawing(30, 30, (pen) => {
    pen.shape(oval(0, 0, 12), yellow, { line: 2.2 });
    pen.write('!', 24, PALETTE.ink, 1.5);
  }),
  plaster: drawing(50, 22, (pen) => {
    pen.shape(box(0, 0, 44, 16, 7), lighter(brown, 0.5), { line: 2 });
    pen.shape(box(0, 0, 14, 16, 1), white, { line: 1.4 });
  }),
  'glow-round': soft(glow(72, 72)),
  'glow-long': soft(glow(150, 58)),
};
