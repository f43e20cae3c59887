import { darker, lighter, PALETTE, STEEL } from '../../palette.ts';
import { drawing, type Pen } from '../../pen.ts';
import { around, box, oval, polygon } from '../../shapes.ts';

const { blue, brown, green, ink, orange, yellow } = PALETTE;
const BRASS = { line: 3, ink: lighter(orange, 0.3) };
/** Behind pale lines, so that they show on pale paper too. */
const BACKING = darker(blue, 0.62);
/** How far apart the arrows of a belt are. */
const ARROW_GAP = 27;

/** A wheel's outline, with square teeth. */
export const cog = (radius: number, teeth: number, depth: number): string =>
  polygon(around(teeth * 4, radius, radius, (index) => (index % 4 < 2 ? 1 : 1 - depth / radius)));

/** A strip from a construction set. */
const strip = drawing(130, 42, (pen) => {
  pen.shape(box(0, 0, 118, 27, 8), lighter(STEEL, 0.45), { shadow: true, shade: 6 });
  for (const x of [-22, 0, 22]) pen.shape(oval(x, 0, 5), darker(blue, 0.45), { line: 1.8 });
  pen.mirrored(() =>
    pen.at({ x: 45 }, () => {
      pen.shape(polygon(around(6, 8, 8, () => 1)), yellow, { line: 1.8 });
      pen.line('M-3 3 L3 -3', { line: 1.8 });
    }),
  );
});

/** Half of a cardboard mock-up of a step, with its torn end on the right. */
function paintDraft(pen: Pen): void {
  pen.shape('M-29 -13 H27 L20 -4 L28 3 L22 13 H-29 Z', lighter(brown, 0.35), { line: 2.6 });
  pen.line('M-25 7 q4 -24 9 -7 t9 0 t9 0 t9 0', { line: 1.4 });
}

const draftHalf = (turn: number) => drawing(66, 36, (pen) => pen.at({ turn }, () => paintDraft(pen)));

/** It runs to the right. `phase` is the share of the way from one arrow to the next. */
const belt = (phase: number) =>
  drawing(182, 44, (pen) => {
    pen.shape(box(0, 0, 168, 29, 14), darker(STEEL, 0.8), {
      shadow: true,
      markings() {
        for (let x = (phase - 3) * ARROW_GAP; x < 70; x += ARROW_GAP)
          pen.fill(`M${x - 9} -9 h10 l9 9 l-9 9 h-10 l9 -9 Z`, yellow);
      },
    });
    for (const x of [-70, 70]) {
      pen.at({ x, turn: phase * 90 }, () => {
        pen.shape(oval(0, 0, 13), orange, { line: 2.4 });
        pen.line('M-8 0 H8 M0 -8 V8', { line: 2.2 });
      });
    }
  });

const wheel = drawing(152, 152, (pen) => {
  pen.shape(cog(73, 14, 11), `${BACKING}d0`, BRASS);
  for (let turn = 0; turn < 360; turn += 72)
    pen.at({ turn }, () => pen.line('M-6 -20 L-22 -43 Q0 -54 22 -43 L6 -20 Z', { ...BRASS, line: 1.6 }));
  pen.line(oval(0, 0, 9), BRASS);
});

const pedal = drawing(130, 66, (pen) => {
  pen.shape('M-59 -13 H59 V3 L50 10 H24 Q18 26 0 26 Q-18 26 -24 10 H-50 L-59 3 Z', orange, {
    shadow: true,
    shade: 6,
  });
  pen.at({ y: 6 }, () => pen.shape(cog(13, 7, 4), yellow, { line: 1.8 }));
  pen.fill(oval(0, 6, 3.5));
  pen.shine('M-51 -6 H-22');
});

const PLUG = 'M-52 -13 H52 L60 0 L52 13 H-52 L-60 0 Z';
const BOLT = 'M5 -11 L-9 2 H-1 L-5 11 L9 -2 H1 Z';

const plug = drawing(132, 42, (pen) => {
  pen.shape(PLUG, green, { shadow: true, shade: 6 });
  pen.shape(BOLT, yellow, { line: 1.8 });
  pen.mirrored(() => pen.line('M30 -5 H20 M30 4 H20 M42 -6 L47 0 L42 6', { line: 2, ink }));
});

const socket = drawing(132, 42, (pen) => {
  pen.shape(PLUG, `${BACKING}70`, { line: 2.4, ink: lighter(green, 0.4), dash: [2, 6] });
  pen.line(BOLT, { line: 1.6, ink: lighter(green, 0.4) });
});

export const BLUEPRINT_MACHINES = {
  strip,
  draft: drawing(130, 36, (pen) => {
    for (const turn of [0, 180]) pen.at({ turn }, () => pen.at({ x: -30 }, () => paintDraft(pen)));
  }),
  'draft-left': draftHalf(0),
  'draft-right': draftHalf(180),
  'belt-0': belt(0),
  'belt-1': belt(1 / 3),
  'belt-2': belt(2 / 3),
  wheel,
  pedal,
  plug,
  socket,
};
