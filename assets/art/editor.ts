import type { Art, Drawing } from '../../src/engine/render/drawing.ts';
import { BIN } from './bin.ts';
import { lighter, PALETTE, type Colour } from './palette.ts';
import { drawing, icon } from './pen.ts';
import { box, oval } from './shapes.ts';

const { blue, brown, faded, green, orange, pink, red, white, yellow } = PALETTE;
const FINE = { line: 2.6 };
const TRAY = lighter(brown, 0.72);

const turnBack = (scaleX: number) =>
  icon((pen) => {
    const arrow = 'M-20 -5 L-5 -18 V-10 C16 -12 25 4 15 18 C15 5 7 0 -5 1 V9 Z';
    pen.at({ scaleX }, () => pen.shape(arrow, blue, { ...FINE, shade: 3 }));
  });

export const EDITOR_ICONS = {
  undo: turnBack(1),
  redo: turnBack(-1),
  erase: icon((pen) => {
    pen.at({ turn: -32 }, () => {
      const markings = () => pen.shape('M3 -14 H26 V14 H3 Z', blue, { line: 2 });
      pen.shape(box(0, 0, 38, 20, 4), pink, { ...FINE, shade: 3, markings });
    });
  }),
  mirror: icon((pen) => {
    pen.shape('M-7 -14 V14 H-21 Z', orange, FINE);
    pen.shape('M7 -14 V14 H21 Z', white, FINE);
    pen.line('M0 -20 V20', { line: 2.2, dash: [4, 5] });
  }),
  clear: BIN,
  details: icon((pen) => {
    pen.at({ turn: -24 }, () => {
      pen.shape('M-21 0 L-11 -11 H19 V11 H-11 Z', yellow, { ...FINE, shade: 3 });
      pen.line(`${oval(-11, 0, 2.2)} M-2 -4 H12 M-2 3 H8`, { line: 1.9 });
    });
  }),
  save: icon((pen) => {
    pen.shape('M-20 16 V-15 H-6 L-2 -10 H16 V16 Z', orange, FINE);
    pen.shape('M-20 16 L-14 -3 H21 L16 16 Z', yellow, { ...FINE, shade: 3 });
  }),
  share: icon((pen) => {
    pen.shape('M-7 5 L-5 18 L5 8 Z', blue, FINE);
    pen.shape('M-21 -2 L20 -17 L11 14 L-1 7 L20 -17 L-8 4 Z', white, FINE);
  }),
  test: icon((pen) => pen.shape('M-12 -17 L18 0 L-12 17 Q-9 0 -12 -17 Z', white, { shade: 3 })),
  file: icon((pen) => {
    pen.shape('M-15 -20 H6 L15 -11 V20 H-15 Z', white, FINE);
    pen.shape('M-3 -10 H3 V2 H9 L0 13 L-9 2 H-3 Z', green, { line: 2 });
  }),
  new: icon((pen) => {
    pen.shape('M-15 -20 H6 L15 -11 V20 H-15 Z', white, FINE);
    pen.line('M-7 2 H7 M0 -5 V9', { line: 3.4 });
  }),
  none: icon((pen) => pen.line(`${oval(0, 0, 16)} M-11 11 L11 -11`, { line: 4, ink: red })),
  more: icon((pen) => {
    for (const [index, colour] of [green, yellow, red].entries()) {
      pen.shape(oval(index * 16 - 16, 0, 5.8), colour, { line: 2.2 });
    }
  }),
} satisfies Art;

/** A flat button, which leaves its picture and caption more room than a shaded one. */
export const keyArt = (width: number, height: number, colour: Colour): Drawing =>
  drawing(width, height, (pen) => {
    pen.shape(box(-1, -1, width - 10, height - 11, 13), PALETTE[colour], { shadow: true, line: 2.8 });
  });

/** Lies under the chosen swatch. */
export const chosenArt = (width: number, height: number): Drawing =>
  drawing(width, height, (pen) => {
    pen.shape(box(-1, -1, width - 10, height - 11, 13), lighter(yellow, 0.45), FINE);
  });

/** Lies under a line or two of news. */
export const slipArt = (width: number, height: number, colour: Colour): Drawing =>
  drawing(width, height, (pen) =>
    pen.fill(box(0, 0, width - 4, height - 3, 8), lighter(PALETTE[colour], 0.45)),
  );

/** The card that holds the swatches, with a row of index tabs of which one is open. */
export function trayArt(width: number, height: number, tabs: Tabs): Drawing {
  const [left, right, top, bottom] = [4 - width / 2, width / 2 - 6, 10 - height / 2, height / 2 - 6];
  const edge = tabs.height - height / 2;
  const step = (right - left) / tabs.count;
  const tab = (index: number, rise: number): string => {
    const [from, to] = [left + index * step, left + (index + 1) * step];
    return `L${from} ${edge} L${from + 5} ${rise + 10} Q${from + 6} ${rise} ${from + 16} ${rise}
      H${to - 16} Q${to - 6} ${rise} ${to - 5} ${rise + 10} L${to} ${edge}`;
  };
  return drawing(width, height, (pen) => {
    for (let index = 0; index < tabs.count; index++) {
      const behind = `M${tab(index, top + 7).slice(1)} Z`;
      if (index !== tabs.open) pen.shape(behind, lighter(brown, 0.35), { line: 2.2, ink: faded });
    }
    const card = `M${left} ${bottom} V${edge} ${tabs.open === undefined ? '' : tab(tabs.open, top)} H${right} V${bottom} Z`;
    pen.shape(card, TRAY, { shadow: true, line: 2.6 });
  });
}

export interface Tabs {
  readonly count: number;
  /** None while the card holds something else. */
  readonly open: number | undefined;
  readonly height: number;
}

/** A scrap of squared paper, `cells` each way. */
export const gridArt = (cells: number): Drawing =>
  drawing(72, 72, (pen) => {
    const rules = Array.from({ length: cells - 1 }, (_, index) => {
      const at = ((index + 1) * 62) / cells - 31;
      return `M${at} -31 V31 M-31 ${at} H31`;
    });
    const markings = () => pen.line(rules.join(' '), { line: 1.2, ink: blue });
    pen.shape(box(0, 0, 62, 62, 3), white, { line: 2.2, markings });
  });
