import { paintEye, type Mood } from '../../climb/monsters/face.ts';
import { darker, lighter, mix, PALETTE } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { oval } from '../../shapes.ts';
import { billow } from '../billow.ts';
import { paintGlare } from '../glare.ts';

const { blue, faded, green, ink, orange, pink, red, violet, white, yellow } = PALETTE;
const PLUMAGE = mix(ink, violet, 0.3);
const TEAL = mix(blue, green, 0.4);

function paintWing(pen: Pen, lift: number): void {
  pen.at({ x: 0, y: -4, turn: -lift }, () =>
    pen.shape('M-8 -6 Q18 -24 52 -8 Q47 0 39 -1 Q42 7 30 6 Q30 15 18 12 Q2 18 -8 -6 Z', TEAL, {
      line: 2.6,
      markings() {
        pen.fill('M-12 -20 H20 Q10 0 16 18 H-12 Z', white);
        pen.line('M39 -1 L24 -4 M30 6 L20 2', { line: 1.5 });
      },
    }),
  );
}

/** It faces left, and wears a robber's mask. */
const magpie = (mood: Mood, lift: number, gape = 0) =>
  drawing(140, 118, (pen) => {
    pen.shape('M22 2 L62 -6 L55 4 L66 10 L54 14 L58 23 L20 20 Z', darker(TEAL, 0.3), { line: 2.6 });
    for (const x of [-10, 6])
      pen.line(`M${x} 28 v10 m-6 5 l6 -5 l6 5`, { line: 3.2, ink: darker(orange, 0.2) });
    pen.shape('M-24 -40 l2 -10 l6 7 l7 -8 l1 12 Z', PLUMAGE, { line: 2.2 });
    pen.shape('M-46 -14 C-46 -46 -4 -48 0 -18 C14 -14 32 -8 34 8 C30 38 -44 44 -46 -14 Z', PLUMAGE, {
      markings: () => pen.shape(oval(-12, 24, 30, 21), white, { line: 0, shade: 9 }),
    });
    pen.at({ x: -40, y: -10 }, () => {
      pen.at({ turn: -gape }, () => pen.shape('M2 0 H-20 Q-8 10 2 8 Z', orange, { line: 2.2 }));
      pen.at({ turn: gape }, () => pen.shape('M2 -10 Q-16 -11 -27 2 H2 Z', yellow, { line: 2.2 }));
    });
    pen.shape('M0 -24 l14 -12 l1 9 l9 3 Z', red, { line: 2 });
    pen.shape('M-46 -30 Q-22 -38 0 -29 L1 -18 Q-20 -8 -44 -17 Z', red, { line: 2 });
    for (const x of [-35, -18]) paintEye(pen, mood, x, -23, 8);
    if (mood !== 'dead') pen.line('M-44 -35 L-28 -28 L-9 -35', { line: 3.4 });
    paintWing(pen, lift);
  });

type Breath = 'calm' | 'full' | 'blowing';
const GALE = lighter(violet, 0.25);

function paintFunnel(pen: Pen, sway: number): void {
  const outline = `M-50 -28 C-56 -54 56 -54 50 -28 Q54 -14 42 -6 Q44 8 29 13 Q28 27 ${12 + sway} 31
    Q${10 + sway} 44 ${3 * sway} 51 Q${sway - 4} 42 ${sway - 10} 32 Q-28 28 -29 14 Q-44 9 -42 -5 Q-55 -14 -50 -28 Z`;
  pen.shape(outline, GALE, { shade: 9 });
  pen.line(`M-29 14 Q-18 21 -6 21 M${sway - 10} 32 q8 3 14 1 M42 -6 q-4 4 -9 5`, { line: 1.8 });
  pen.shape(oval(0, -38, 36, 6), darker(violet, 0.3), { line: 2 });
  pen.line('M-18 -38 Q0 -33 16 -39 Q2 -42 -4 -39', { line: 1.5, ink: white });
}

/** A whirlwind with a face, which blows to the left. */
const huffer = (mood: Mood, breath: Breath = 'calm') =>
  drawing(132, 112, (pen) => {
    paintFunnel(pen, mood === 'wiggle' ? 5 : -5);
    if (breath === 'full') {
      pen.mirrored(() => {
        pen.shape(oval(35, 6, 26, 23), pink, { shade: 5 });
        pen.shine('M38 -9 Q50 -7 53 3');
      });
      pen.line('M-6 10 H6 M-7 5 q3 5 0 10 M7 5 q-3 5 0 10', { line: 2.6 });
    } else if (breath === 'blowing') {
      pen.shape(oval(10, 6, 19, 16), pink, { shade: 4, line: 2.4 });
      pen.shape('M-12 -2 Q-34 4 -50 -6 V24 Q-34 12 -12 16', GALE);
      pen.shape(oval(-51, 9, 9, 16), red, { line: 2.6 });
      pen.fill(oval(-52, 9, 4, 9));
    } else {
      pen.shape('M-22 0 Q-4 6 14 -1 Q10 17 -5 16 Q-19 15 -22 0 Z', ink, {
        line: 2,
        markings: () => pen.fill('M-18 0 l5 10 l5 -8 l5 9 l5 -9 l4 7 l5 -10 Z', white),
      });
    }
    pen.at({ x: -4, y: -16 }, () => paintGlare(pen, mood, 11.5));
  });

const storm = (isCharged: boolean) =>
  drawing(300, 170, (pen) => {
    const colour = darker(faded, isCharged ? 0.5 : 0.15);
    pen.mirrored(() =>
      pen.at({ x: 96, y: 44, turn: -24 }, () =>
        pen.shape('M-8 -14 H12 L4 8 H14 L-8 38 L-3 16 H-14 Z', isCharged ? white : yellow, { line: 2.6 }),
      ),
    );
    pen.shape(billow(13, 130, 58, 3), colour, { shade: 16, line: 3.6 });
    pen.line('M-112 4 q4 -22 28 -18 M84 -14 q24 -6 30 16', { line: 3, ink: lighter(faded, 0.4) });
    pen.mirrored(() => {
      pen.shape('M10 -2 L60 -22 C68 18 22 26 10 -2 Z', isCharged ? yellow : white, { line: 2.8 });
      pen.fill(oval(34, 3, isCharged ? 4.5 : 7), isCharged ? red : ink);
      pen.shape('M4 -3 L40 -34 L42 -26 L74 -38 L46 -12 L43 -19 Z', yellow, { line: 2.4 });
    });
    if (!isCharged) {
      pen.line('M-30 42 Q0 22 30 42', { line: 5 });
      return;
    }
    pen.shape('M-42 28 Q0 18 42 28 L36 52 Q0 44 -36 52 Z', yellow);
    pen.line('M-38 40 l11 -11 l10 15 l9 -18 l9 18 l9 -18 l9 18 l9 -15 l10 11', { line: 2.2 });
  });

/** A length of lightning. Its ends are on its middle line, so that lengths join. */
const bolt = drawing(64, 132, (pen) => {
  const path = 'M0 -60 L14 -36 L-14 -16 L16 10 L-12 34 L0 60';
  for (const [line, colour] of [
    [24, red],
    [17, yellow],
    [7, white],
  ] as const)
    pen.line(`${path} M0 -60 L-7 -72 M0 60 L7 72`, { line, ink: colour });
});

export const SKY_MONSTERS = {
  'magpie-0': magpie('rest', 48),
  'magpie-1': magpie('wiggle', -22),
  'magpie-cawing': magpie('rest', 72, 22),
  'magpie-dead': magpie('dead', -40, 14),
  'huffer-0': huffer('rest'),
  'huffer-1': huffer('wiggle'),
  'huffer-full': huffer('rest', 'full'),
  'huffer-blowing': huffer('rest', 'blowing'),
  'huffer-dead': huffer('dead'),
  storm: storm(false),
  'storm-charged': storm(true),
  bolt: { ...bolt, height: 120, bleeds: true },
};
