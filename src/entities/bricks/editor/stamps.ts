// The things that a drag, or a tap, makes.
import { clamp } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { add, length, subtract, type Vec } from '../../../engine/sim/vec.ts';
import { BRICK_COLOURS, type BrickColour } from '../../balls/kinds.ts';
import { cellSize, type CellSize, type Figure, type Level } from '../levels/level.ts';
import { cellAt } from './edits.ts';
import { readingsOf, ribbon } from './freehand.ts';
import { rounded, toCells, toPixels, type Thing } from './things.ts';

export const SHAPE_STAMPS = ['freehand', 'circle', 'bar', 'box', 'wedge', 'cross'] as const;
export const DEVICE_STAMPS = ['bumper', 'portal', 'well', 'switch', 'door', 'march'] as const;
export type Stamp = (typeof SHAPE_STAMPS)[number] | (typeof DEVICE_STAMPS)[number];

/** Points snap to half cells, so that a thumb can draw a level bar. */
export const SNAP = 0.5;
/** In pixels. */
export const MIN_RADIUS = 10;
/** A shorter drag is a tap. */
const TAP_PIXELS = 16;

/** The drag that a tap stands for, in pixels. */
const USUAL: Readonly<Record<Stamp, Vec>> = {
  freehand: { x: 0, y: 0 },
  circle: { x: 28, y: 0 },
  bar: { x: 135, y: 0 },
  box: { x: 68, y: 64 },
  wedge: { x: 90, y: 64 },
  cross: { x: 68, y: 0 },
  bumper: { x: 26, y: 0 },
  portal: { x: 225, y: 0 },
  well: { x: 90, y: 0 },
  switch: { x: 0, y: 0 },
  door: { x: 135, y: 0 },
  march: { x: 0, y: 0 },
};

export const isTap = (path: readonly Vec[]): boolean =>
  path.every((point) => length(subtract(point, path[0] as Vec)) < TAP_PIXELS);

/** What `path` may make, best first. */
export function stamped(stamp: Stamp, level: Level, path: readonly Vec[]): Thing[] {
  const cell = cellSize(level);
  if (stamp === 'freehand') return isTap(path) ? [] : readingsOf(path).map((each) => figureOf(each, cell));

  const start = path[0] as Vec;
  const inward = { x: USUAL[stamp].x * (start.x > PAGE_WIDTH / 2 ? -1 : 1), y: USUAL[stamp].y };
  const end = isTap(path) ? add(start, inward) : (path.at(-1) as Vec);
  const [from, to] = [toCells(cell, start, SNAP), toCells(cell, end, SNAP)];
  const [a, b] = [toPixels(cell, from), toPixels(cell, to)];
  const radius = rounded(Math.max(MIN_RADIUS, length(subtract(end, start))) / cell.width, 0.05);
  switch (stamp) {
    case 'circle':
    case 'bumper':
    case 'well':
      return [{ type: stamp, centre: from, radius }];
    case 'bar':
      return [figureOf([ribbon([a, b])], cell)];
    case 'box':
      return [figureOf([[a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }]], cell)];
    case 'wedge':
      return [figureOf([[a, b, { x: a.x, y: b.y }]], cell)];
    case 'cross': {
      const arm = subtract(b, a);
      const bars = [arm, { x: -arm.y, y: arm.x }].map((half) => ribbon([subtract(a, half), add(a, half)]));
      return [figureOf(bars, cell)];
    }
    case 'portal':
      return [{ type: stamp, from, to }];
    case 'switch':
      return [{ type: stamp, centre: to, colour: colourFor(stamp, level) }];
    case 'door':
      return [{ type: stamp, from, to, colour: colourFor(stamp, level) }];
    case 'march': {
      const rows = [start, end].map((point) => clamp(cellAt(level, point).row, 0, level.rows - 1));
      return [{ firstRow: Math.min(...rows), lastRow: Math.max(...rows), speed: 1 }];
    }
  }
}

function figureOf(outlines: readonly Vec[][], cell: CellSize): Figure {
  const parts = outlines.map((points): Figure => ({
    type: 'polygon',
    points: points.map((point) => toCells(cell, point)),
  }));
  return parts.length === 1 ? (parts[0] as Figure) : { type: 'compound', parts };
}

/** The colour of a door or switch that lacks its partner, or else of the latest. */
function colourFor(type: 'door' | 'switch', { devices = [] }: Level): BrickColour {
  const coloured = devices.filter((device) => 'colour' in device);
  const lone = coloured.find(
    ({ colour }) => !coloured.some((other) => other.colour === colour && other.type === type),
  );
  return (lone ?? coloured.at(-1))?.colour ?? BRICK_COLOURS[0];
}
