// What each tool makes of a press and the drag that follows it. Points are in pixels, as in things.ts.
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { length, subtract, type Vec } from '../../../engine/sim/vec.ts';
import { cellSize, type Level } from '../levels/level.ts';
import { ERASER, type Brush } from './brush.ts';
import { cellAt, cellsBetween, clumpAt, mirrorOf, moveBricks, paint, patchAt, type Cell } from './edits.ts';
import { handlesOf, type Handle } from './handles.ts';
import { faultOf, slowedToLimit } from './soundness.ts';
import { isTap, SNAP, stamped, type Stamp } from './stamps.ts';
import {
  isMarch,
  middleOf,
  mirrored,
  replaced,
  shifted,
  thingAt,
  thingsOf,
  toCells,
  wellRimAt,
  withThings,
  type Thing,
} from './things.ts';

export type Tool = 'paint' | 'line' | 'fill' | 'move' | 'erase';

/** What the hand holds as it comes down. */
export interface Grip {
  readonly tool: Tool;
  readonly medium: Brush | Stamp;
  readonly isMirrored?: boolean;
  readonly chosen?: Thing | undefined;
  /** How far a press may miss a handle by. */
  readonly reach: number;
}

/** It may have a fault, and then must not be used. */
export interface Outcome {
  readonly level: Level;
  readonly chosen?: Thing | undefined;
}

/** The outcome of the whole path so far. `isOver` once the hand has lifted. */
export type Gesture = (path: readonly Vec[], isOver: boolean) => Outcome;

const travelOf = (path: readonly Vec[]): Vec => subtract(path.at(-1) as Vec, path[0] as Vec);

export function gestureOf(level: Level, grip: Grip, start: Vec): Gesture {
  const { tool, medium } = grip;
  if (tool === 'erase') return erasing(level, grip, start);
  if (tool === 'move') return holding(level, grip, start) ?? carrying(level, start);
  if (typeof medium === 'string') return holding(level, grip, start) ?? stamping(level, grip, medium);
  return brushing(level, grip, medium);
}

/** The level with a thing changed, and still chosen. */
export function altered(level: Level, old: Thing, changed: Thing): Outcome {
  if (JSON.stringify(changed) === JSON.stringify(old)) return { level, chosen: old };
  const chosen = slowedToLimit(changed, level);
  return { level: replaced(level, old, chosen), chosen };
}

/** The copy is chosen. It lies a little to one side or, with the mirror, across the page. */
export function copied(level: Level, thing: Thing, isMirrored: boolean): Outcome {
  const inward = middleOf(thing, cellSize(level)).x > PAGE_WIDTH / 2 ? -1 : 1;
  const by = isMarch(thing)
    ? { x: 0, y: thing.lastRow - thing.firstRow + 1 }
    : { x: (inward * level.columns) / 8, y: 0 };
  const chosen = isMirrored && !isMarch(thing) ? mirrored(thing, level.columns) : shifted(thing, by);
  return { level: withThings(level, [...thingsOf(level), chosen]), chosen };
}

function brushing(level: Level, { tool, isMirrored }: Grip, brush: Brush): Gesture {
  return (path) => {
    const trail = path.map((point) => cellAt(level, point));
    const [first, last] = [trail[0] as Cell, trail.at(-1) as Cell];
    const sides = (cell: Cell): Cell[] => (isMirrored ? [cell, mirrorOf(level, cell)] : [cell]);
    if (tool === 'fill') {
      const patches = sides(first).flatMap((cell) => patchAt(level, cell));
      return { level: paint(level, brush, patches) };
    }
    const cells =
      tool === 'line'
        ? cellsBetween(first, last)
        : trail.flatMap((cell, index) => cellsBetween(trail[index - 1] ?? cell, cell));
    return { level: paint(level, brush, cells.flatMap(sides)) };
  };
}

/** A press on a thing removes that alone. A drag from elsewhere rubs out bricks, and passes over things. */
function erasing(level: Level, grip: Grip, start: Vec): Gesture {
  const thing = thingAt(level, start, grip.reach / 4);
  return thing ? () => ({ level: replaced(level, thing) }) : brushing(level, grip, ERASER);
}

function carrying(level: Level, start: Vec): Gesture {
  const clump = clumpAt(level, cellAt(level, start));
  const { width, height } = cellSize(level);
  return (path) => {
    const { x, y } = travelOf(path);
    return {
      level: moveBricks(level, clump, { column: Math.round(x / width), row: Math.round(y / height) }),
    };
  };
}

/** A press on a handle drags it, and one on a thing chooses and drags that. */
function holding(level: Level, grip: Grip, start: Vec): Gesture | undefined {
  const { chosen, reach, medium, tool } = grip;
  const handle = chosen && handleAt(level, chosen, start, reach);
  const { row } = cellAt(level, start);
  const march =
    tool !== 'move' && medium === 'march'
      ? level.marches?.find(({ firstRow, lastRow }) => firstRow <= row && row <= lastRow)
      : undefined;
  const thing = handle
    ? chosen
    : (thingAt(level, start, reach / 2) ?? march ?? wellRimAt(level, start, reach / 3));
  if (!thing) return undefined;
  return (path) => {
    // A thumb that only chooses must not nudge.
    if (path.every((point) => length(subtract(point, start)) < reach / 5)) return { level, chosen: thing };
    const by = travelOf(path);
    return altered(
      level,
      thing,
      handle?.dragged(by) ?? shifted(thing, toCells(cellSize(level), by, SNAP / 2)),
    );
  };
}

/** The nearest handle within reach, unless the thing's own middle is nearer. A pivot often lies there, and must be hit squarely. */
function handleAt(level: Level, thing: Thing, at: Vec, reach: number): Handle | undefined {
  const cell = cellSize(level);
  const missOf = (point: Vec): number => length(subtract(point, at));
  const most = Math.min(reach, missOf(middleOf(thing, cell)) + 1);
  return handlesOf(thing, cell, reach)
    .filter((handle) => missOf(handle.at) <= (handle.kind === 'pivot' ? Math.min(most, reach / 2) : most))
    .sort((a, b) => missOf(a.at) - missOf(b.at))[0];
}

function stamping(level: Level, { isMirrored, chosen: before }: Grip, stamp: Stamp): Gesture {
  return (path, isOver) => {
    // A tap beside a chosen thing only lets go of it.
    if ((before && isTap(path)) || (stamp === 'freehand' && !isOver)) return { level };
    const outcomes = stamped(stamp, level, path).map((chosen) => {
      const isOnAxis = Math.abs(middleOf(chosen, cellSize(level)).x - PAGE_WIDTH / 2) < 1;
      const twins = isMirrored && !isMarch(chosen) && !isOnAxis ? [mirrored(chosen, level.columns)] : [];
      return { level: withThings(level, [...thingsOf(level), ...twins, chosen]), chosen };
    });
    return outcomes.find((each) => !faultOf(each.level)) ?? outcomes.at(-1) ?? { level };
  };
}
