import type { Drawing } from '../../src/engine/render/drawing.ts';
import { lighter, PALETTE, type Colour } from './palette.ts';
import { drawing } from './pen.ts';
import { box } from './shapes.ts';

export { ICONS } from './icons.ts';

export function buttonArt(width: number, height: number, colour: Colour): Drawing {
  return drawing(width, height, (pen) => {
    const face = box(-1, -1, width - 12, height - 13, Math.min(18, height / 4));
    // One end sits a pixel higher than the other, whatever the width.
    pen.at({ turn: -90 / width }, () =>
      pen.shape(face, PALETTE[colour], { shadow: true, shade: 8, line: 3.4 }),
    );
    const length = (width - 50) * 0.42;
    pen.shine(`M${20 - width / 2} ${15 - height / 2} l${length} -1 m9 0 h4`, 4);
  });
}

/** The size is that of the box around the button, 8 px larger than it on each side. */
export function focusRingArt(width: number, height: number): Drawing {
  return drawing(width, height, (pen) => {
    const ring = box(0, 0, width - 12, height - 12, Math.min(24, height / 3.4));
    pen.line(ring, { line: 6.4, ink: PALETTE.yellow });
    pen.line(ring, { line: 3.2, dash: [13, 8] });
  });
}

const TAPE = 'M-34 -9 H34 L31 -4 L35 0 L31 5 L34 9 H-34 L-31 4 L-35 0 L-31 -5 Z';

export function cardArt(width: number, height: number, colour: Colour): Drawing {
  const [right, top, bottom, fold] = [width / 2 - 7, 13 - height / 2, height / 2 - 8, 22];
  return drawing(width, height, (pen) => {
    const card = `M${-right} ${top} H${right} V${bottom - fold} L${right - fold} ${bottom} H${-right} Z`;
    pen.shape(card, PALETTE[colour], { shadow: true, line: 2.6 });
    const corner = `M${right} ${bottom - fold} l${2 - fold} 2 L${right - fold} ${bottom} Z`;
    pen.shape(corner, PALETTE[colour], { shade: fold, line: 2.2 });
    pen.at({ y: top + 1, turn: -3, alpha: 0.88 }, () => {
      pen.shape(TAPE, lighter(PALETTE.yellow, 0.45), { line: 1.3, ink: PALETTE.brown });
    });
  });
}

export function highlightArt(width: number, height: number, colour: Colour): Drawing {
  const [x, y] = [width / 2 - 3, height / 2 - 3];
  const slant = Math.min(height * 0.24, width * 0.06);
  return drawing(width, height, (pen) => {
    pen.fill(
      `M${-x} ${slant - y} L${x - 8} ${-y} l3 ${y * 0.5} l-5 2 L${x} ${y - slant} L${7 - x} ${y} l-2 ${-y * 0.5} l4 -2 Z`,
      PALETTE[colour],
    );
    pen.line(`M${16 - x} ${y * 0.55} L${x * 0.2} ${y * 0.55 - slant * 0.6}`, {
      line: 1.6,
      ink: lighter(PALETTE[colour], 0.35),
    });
  });
}
