// A page for trying casts by hand. Development only: `npm run testbed`.
import {
  cast,
  circle,
  type Filter,
  overlaps,
  point,
  polygon,
  segment,
  type Shape,
  translate,
} from '../../src/engine/sim/collision/index.ts';
import { add, length, normalise, scale, subtract, type Vec } from '../../src/engine/sim/vec.ts';
import { drawShape } from './draw.ts';
import { SAMPLES } from './samples.ts';

const PAGE = { x: 960, y: 540 };
const ZOOM = 1.5;
const SNAP = 5;
const COLOURS = { mover: '#2563c9', ghost: '#a9c2ec', target: '#4a5261', contact: '#d9432f' };

function required<T>(value: T | null): T {
  if (!value) throw new Error('The page is missing an element.');
  return value;
}

function picker<T extends string>(id: string, options: readonly T[], first: T): () => T {
  const select = required(document.querySelector<HTMLSelectElement>(`#${id}`));
  select.append(...options.map((option) => new Option(option, option, false, option === first)));
  select.addEventListener('change', draw);
  return () => select.value as T;
}

const canvas = required(document.querySelector('canvas'));
const readout = required(document.querySelector('output'));
const pen = required(canvas.getContext('2d'));
const kinds = Object.keys(SAMPLES) as Shape['kind'][];
const moverKind = picker('mover', kinds, 'circle');
const targetKind = picker('target', kinds, 'polygon');
const filter = picker<Filter>('filter', ['both', 'outside', 'inside'], 'both');
const handles = { mover: { x: 100, y: 270 }, end: { x: 560, y: 110 }, target: { x: 370, y: 160 } };
let drag: { handle: keyof typeof handles; grip: Vec } | undefined;

function draw(): void {
  const mover = translate(SAMPLES[moverKind()], handles.mover);
  const target = translate(SAMPLES[targetKind()], handles.target);
  const move = subtract(handles.end, handles.mover);
  const contact = cast(mover, move, target, filter());

  canvas.width = PAGE.x * devicePixelRatio;
  canvas.height = PAGE.y * devicePixelRatio;
  pen.setTransform(ZOOM * devicePixelRatio, 0, 0, -ZOOM * devicePixelRatio, 0, canvas.height);
  pen.lineWidth = 1.4;
  pen.lineJoin = 'round';
  drawShape(pen, target, COLOURS.target);
  drawShape(pen, translate(mover, move), COLOURS.ghost);
  drawShape(pen, segment(handles.mover, handles.end), COLOURS.ghost);
  drawShape(pen, circle(handles.end, 6), COLOURS.mover);
  drawShape(pen, mover, COLOURS.mover);
  if (contact) {
    drawShape(pen, translate(mover, scale(normalise(move), contact.distance)), COLOURS.contact);
    drawArrow(contact.point, contact.normal);
  }
  const text = ({ x, y }: Vec): string => `(${x.toFixed(2)}, ${y.toFixed(2)})`;
  const found = contact
    ? `${contact.side} · distance ${contact.distance.toFixed(2)} · point ${text(contact.point)} · normal ${text(contact.normal)}`
    : 'no contact';
  readout.value = overlaps(mover, target) ? `${found} · starts overlapping` : found;
}

function drawArrow(from: Vec, { x, y }: Vec): void {
  const at = (ahead: number, aside: number): Vec =>
    add(from, { x: x * ahead - y * aside, y: y * ahead + x * aside });
  for (const part of [point(from), segment(from, at(40, 0)), polygon([at(48, 0), at(40, 3), at(40, -3)])]) {
    drawShape(pen, part, COLOURS.contact);
  }
}

const pointerAt = ({ offsetX, offsetY }: PointerEvent): Vec =>
  scale({ x: offsetX, y: PAGE.y - offsetY }, 1 / ZOOM);

canvas.addEventListener('pointerdown', (event) => {
  const grip = (name: keyof typeof handles): Vec => subtract(handles[name], pointerAt(event));
  const handle = (['mover', 'end', 'target'] as const).reduce((a, b) =>
    length(grip(b)) < length(grip(a)) ? b : a,
  );
  drag = { handle, grip: grip(handle) };
  canvas.setPointerCapture(event.pointerId);
});
canvas.addEventListener('pointermove', (event) => {
  if (!drag) return;
  const { x, y } = add(pointerAt(event), drag.grip);
  const snap = (value: number): number => (event.shiftKey ? Math.round(value / SNAP) * SNAP : value);
  handles[drag.handle] = { x: snap(x), y: snap(y) };
  draw();
});
canvas.addEventListener('lostpointercapture', () => (drag = undefined));
draw();
