// All of a level that is not a brick. The editor points in pixels from the grid's top-left corner, with y down.
import { circle, overlaps } from '../../../engine/sim/collision/core.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { add, length, subtract, type Vec } from '../../../engine/sim/vec.ts';
import { PORTAL_RADIUS, type Device, type March, type Motion } from '../levels/devices.ts';
import { cellSize, FIELD_TOP, type CellSize, type Level, type Obstacle } from '../levels/level.ts';
import { shapeOf } from '../levels/shapes.ts';
import { middleOf as middleOfShape } from '../levels/track.ts';

/** A thing that has a shape. */
export type Piece = Obstacle | Device;
export type Thing = Piece | March;
/** A piece that may slide and turn. */
export type Mover = Obstacle | Extract<Device, { type: 'bumper' | 'switch' }>;

/** In pixels. */
const LEAST_SHOWING = 5;

export const isMarch = (thing: Thing): thing is March => 'firstRow' in thing;
export const isObstacle = (thing: Thing): thing is Obstacle =>
  !isMarch(thing) && ['circle', 'polygon', 'compound'].includes(thing.type);
export const isMover = (thing: Thing): thing is Mover =>
  isObstacle(thing) || (!isMarch(thing) && ['bumper', 'switch'].includes(thing.type));
const isDevice = (thing: Thing): thing is Device => !isMarch(thing) && !isObstacle(thing);

export const thingsOf = ({ obstacles, devices = [], marches = [] }: Level): Thing[] => [
  ...obstacles,
  ...devices,
  ...marches,
];

export function withThings(level: Level, things: readonly Thing[]): Level {
  const [devices, marches] = [things.filter(isDevice), things.filter(isMarch)];
  return {
    ...level,
    obstacles: things.filter(isObstacle),
    devices: devices.length > 0 ? devices : undefined,
    marches: marches.length > 0 ? marches : undefined,
  };
}

/** With nothing to take its place, `old` is removed. */
export const replaced = (level: Level, old: Thing, ...others: readonly Thing[]): Level =>
  withThings(
    level,
    thingsOf(level).flatMap((thing) => (thing === old ? others : [thing])),
  );

/** Hundredths are finer than a pixel, and keep files and links short. */
export const rounded = (value: number, step = 0.01): number => Math.round(value / step) / (1 / step) + 0;

export const toPixels = (cell: CellSize, { x, y }: Vec): Vec => ({ x: x * cell.width, y: y * cell.height });

export const toCells = (cell: CellSize, { x, y }: Vec, step?: number): Vec => ({
  x: rounded(x / cell.width, step),
  y: rounded(y / cell.height, step),
});

/** Between the editor's pixels and the world's, either way. */
export const flipped = ({ x, y }: Vec): Vec => ({ x, y: FIELD_TOP - y });

/** Puts each of a piece's points, in cells, where `to` says, and multiplies each radius by `growth`. */
export function mapped<Some extends Piece>(piece: Some, to: (point: Vec) => Vec, growth = 1): Some {
  const place = (point: Vec): Vec => toCells({ width: 1, height: 1 }, to(point));
  const { turn } = piece as Motion;
  return {
    ...piece,
    ...('centre' in piece && { centre: place(piece.centre) }),
    ...('radius' in piece && { radius: rounded(piece.radius * growth) }),
    ...('from' in piece && { from: place(piece.from), to: place(piece.to) }),
    ...('points' in piece && { points: piece.points.map(place) }),
    ...('parts' in piece && { parts: piece.parts.map((part) => mapped(part, to, growth)) }),
    ...(turn?.pivot && { turn: { ...turn, pivot: place(turn.pivot) } }),
  };
}

/** `by` is in cells. */
export function shifted(thing: Thing, by: Vec): Thing {
  if (!isMarch(thing)) return mapped(thing, (point) => add(point, by));
  const rows = Math.round(by.y);
  return { ...thing, firstRow: thing.firstRow + rows, lastRow: thing.lastRow + rows };
}

/** Its twin on the page's other side, which moves as its mirror image. */
export function mirrored(piece: Piece, columns: number): Piece {
  const twin = mapped(piece, ({ x, y }) => ({ x: columns - x, y }));
  if (!isMover(twin)) return twin;
  const { slide, turn } = twin;
  return {
    ...twin,
    ...(slide && { slide: { ...slide, by: { x: 0 - slide.by.x, y: slide.by.y } } }),
    ...(turn && { turn: { ...turn, degrees: -(turn.degrees ?? 360) } }),
  };
}

/** The same piece in the same place on the page, measured in other cells. */
export function remeasured(piece: Piece, from: CellSize, to: CellSize): Piece {
  const convert = (point: Vec): Vec => toCells(to, toPixels(from, point));
  const same = mapped(piece, convert, from.width / to.width);
  return isMover(same) && same.slide
    ? { ...same, slide: { ...same.slide, by: convert(same.slide.by) } }
    : same;
}

/** In pixels. A march is held by a tag at the page's side, since its rows are full of bricks. */
export function middleOf(thing: Thing, cell: CellSize): Vec {
  if (isMarch(thing)) {
    const y = ((thing.firstRow + thing.lastRow + 1) / 2) * cell.height;
    return { x: thing.speed < 0 ? 0 : PAGE_WIDTH, y };
  }
  return flipped(middleOfShape(shapeOf(thing, cell)));
}

/** The uppermost thing at a point or, failing that, within `reach` of it. */
export function thingAt(level: Level, at: Vec, reach: number): Thing | undefined {
  const cell = cellSize(level);
  const within = (radius: number) =>
    thingsOf(level).findLast((thing) =>
      // Only a well's core is held, or it would hide all that it pulls on.
      isMarch(thing) || thing.type === 'well'
        ? length(subtract(middleOf(thing, cell), at)) <= PORTAL_RADIUS + radius
        : overlaps(circle(flipped(at), radius), shapeOf(thing, cell)),
    );
  return within(1) ?? within(reach);
}

/** Whether too little of it is on the page to take hold of again. */
export function isLost(thing: Thing, cell: CellSize): boolean {
  if (isMarch(thing)) return false;
  const { left, right, bottom } = shapeOf(thing, cell).bounds;
  return Math.min(right, PAGE_WIDTH - left, FIELD_TOP - bottom) < LEAST_SHOWING;
}

/** A well may also be held by its rim, for its core may lie under a portal or a bumper. */
export function wellRimAt(level: Level, at: Vec, reach: number): Thing | undefined {
  const cell = cellSize(level);
  return level.devices?.findLast(
    (well) =>
      well.type === 'well' &&
      Math.abs(length(subtract(middleOf(well, cell), at)) - well.radius * cell.width) <= reach,
  );
}
