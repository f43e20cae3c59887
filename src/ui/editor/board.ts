import { box, centreOf } from '../../engine/render/box.ts';
import { clamp } from '../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import { add, scale as times, subtract, type Vec } from '../../engine/sim/vec.ts';
import { flipped } from '../../entities/bricks/editor/things.ts';
import { cellSize, type Level } from '../../entities/bricks/levels/level.ts';
import { MAX_DEPTH } from '../../entities/bricks/levels/limits.ts';
import { shapeOf } from '../../entities/bricks/levels/shapes.ts';

/** Under the top row of keys and above the fold. */
export const ROOM = box(10, 80, PAGE_WIDTH - 20, 394);
const MAX_ZOOM = 5;

/** How the player has zoomed and panned. */
export interface Lens {
  readonly zoom: number;
  /** The point of the field that is wanted in the room's middle. */
  readonly centre: Vec;
}

export const NO_LENS: Lens = { zoom: 1, centre: { x: PAGE_WIDTH / 2, y: 0 } };

/** Where the field lies on the sheet: its top-left corner, and its size. */
export interface Board extends Vec {
  /** The sheet's pixels for one of the field's. */
  readonly scale: number;
  /** How much of the field there is to see, in its own pixels. */
  readonly depth: number;
}

/** The grid and whatever lies below it or, if `isWhole`, all the field where a thing may be put. */
export function boardFor(level: Level, isWhole = false, { zoom, centre }: Lens = NO_LENS): Board {
  const cell = cellSize(level);
  const depths = [...level.obstacles, ...(level.devices ?? [])].map(
    (piece) => flipped({ x: 0, y: shapeOf(piece, cell).bounds.bottom }).y,
  );
  const depth = isWhole ? MAX_DEPTH : Math.max(cell.height * level.rows, ...depths);
  const scale = zoom * Math.min(ROOM.width / PAGE_WIDTH, ROOM.height / depth);
  const within = (wanted: number, whole: number, room: number): number => {
    const half = Math.min(whole, room / scale) / 2;
    return clamp(wanted, half, whole - half);
  };
  const middle = { x: within(centre.x, PAGE_WIDTH, ROOM.width), y: within(centre.y, depth, ROOM.height) };
  return { ...subtract(centreOf(ROOM), times(middle, scale)), scale, depth };
}

export const toField = (board: Board, onSheet: Vec): Vec => times(subtract(onSheet, board), 1 / board.scale);

export const toSheet = (board: Board, onField: Vec): Vec => add(board, times(onField, board.scale));

/** The lens that magnifies `board` by `factor`, and brings what was at `from` on the sheet to `to`. */
export function pinched(board: Board, lens: Lens, from: Vec, to: Vec, factor: number): Lens {
  const zoom = clamp(lens.zoom * factor, 1, MAX_ZOOM);
  const scale = (board.scale * zoom) / lens.zoom;
  return { zoom, centre: add(toField(board, from), times(subtract(centreOf(ROOM), to), 1 / scale)) };
}
