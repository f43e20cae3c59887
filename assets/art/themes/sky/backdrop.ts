import { mix, PALETTE } from '../../palette.ts';
import { drawing } from '../../pen.ts';
import { oval } from '../../shapes.ts';

const { blue, green, orange, pink, red, violet, white, yellow } = PALETTE;
/** Washed out, so that none of it is taken for something in play. */
const pale = (colour: string): string => mix(colour, '#d5ecfb', 0.5);
const SOFT = { line: 1.6, ink: '#86b4d9' };
const BANK = 'M-66 20 C-78 6 -60 -8 -46 -1 C-46 -24 -16 -30 -6 -13 C6 -26 32 -20 33 -2 C50 -12 78 4 66 20 Z';

const rainbow = drawing(150, 90, (pen) => {
  [red, orange, yellow, green, violet].forEach((colour, band) => {
    const radius = 58 - band * 6;
    pen.line(`M${-radius} 26 A${radius} ${radius} 0 0 1 ${radius} 26`, { line: 6.4, ink: pale(colour) });
  });
  pen.mirrored(() => pen.at({ x: 46, y: 28, scale: 0.38, scaleY: 0.55 }, () => pen.fill(BANK, white)));
});

const sun = drawing(100, 100, (pen) => {
  for (let ray = 0; ray < 12; ray++)
    pen.at({ turn: ray * 30 }, () => pen.line(`M0 -32 V${ray % 2 ? -40 : -46}`, { ink: pale(orange) }));
  pen.fill(oval(0, 0, 26), mix(yellow, white, 0.45));
  pen.line('M-15 -4 q4 -6 8 0 M7 -4 q4 -6 8 0 M-9 7 q9 9 18 0', { line: 1.6, ink: pale(orange) });
});

const kite = (colour: string) =>
  drawing(110, 150, (pen) => {
    pen.line('M22 -38 Q-10 0 -58 6 M12 -6 C-6 20 36 34 14 70', SOFT);
    pen.at({ x: 22, y: -42, turn: 16 }, () =>
      pen.shape('M0 -28 L24 -4 L0 38 L-24 -4 Z', pale(white), {
        ...SOFT,
        markings: () => pen.fill('M0 -30 V-4 H26 Z M0 40 V-4 H-26 Z', pale(colour)),
      }),
    );
    for (const [x, y] of [
      [9, 14],
      [18, 34],
      [20, 54],
    ])
      pen.shape(`M${x} ${y} l-8 -5 v10 l16 -10 v10 Z`, pale(colour), { ...SOFT, line: 1.1 });
  });

const bunting = drawing(360, 60, (pen) => {
  pen.line('M-184 -26 Q0 34 184 -18', { ...SOFT, line: 1.2 });
  [pink, yellow, blue, white, green, orange, violet, white, pink, yellow, blue].forEach((colour, flag) => {
    const share = (flag + 0.5) / 11;
    const y = -26 + 120 * share - 112 * share * share;
    pen.at({ x: 368 * share - 184, y, turn: 18 - 34 * share }, () =>
      pen.shape('M-8 0 H8 L0 19 Z', pale(colour), { ...SOFT, line: 1 }),
    );
  });
});

export const SKY_BACKDROP = {
  'cloud-bank': drawing(150, 60, (pen) => pen.fill(BANK, white)),
  rainbow,
  sun,
  flock: drawing(90, 50, (pen) => {
    for (const start of ['M-40 10', 'M-12 -12', 'M14 16']) pen.line(`${start} q7 -8 13 2 q6 -10 13 -3`, SOFT);
  }),
  'kite-red': { ...kite(red), bleeds: true },
  'kite-green': { ...kite(green), bleeds: true },
  bunting: { ...bunting, bleeds: true },
};
