// A level's motion in the world's units: where a thing is at each moment.
import { cornersOf } from '../../../engine/sim/collision/bounds.ts';
import type { Shape } from '../../../engine/sim/collision/core.ts';
import { pose, type Pose } from '../../../engine/sim/collision/pose.ts';
import { heading } from '../../../engine/sim/turns.ts';
import { length, scale, subtract, ZERO, type Vec } from '../../../engine/sim/vec.ts';
import type { Motion, Slide, Turn } from './devices.ts';
import { gridToWorld, type CellSize } from './level.ts';

export interface Track extends Motion {
  /** From the rail's start to its end, in pixels. */
  readonly rail: Vec;
  /** At the rail's start. */
  readonly pivot: Vec;
  /** Anticlockwise, and 0 if it does not turn. */
  readonly turns: number;
}

export const middleOf = ({ bounds }: Shape): Vec => ({
  x: (bounds.left + bounds.right) / 2,
  y: (bounds.bottom + bounds.top) / 2,
});

export function trackOf({ slide, turn }: Motion, shape: Shape, cell: CellSize): Track {
  return {
    slide,
    turn,
    rail: slide ? { x: slide.by.x * cell.width, y: -slide.by.y * cell.height } : ZERO,
    pivot: turn?.pivot ? gridToWorld(cell, turn.pivot) : middleOf(shape),
    turns: turn ? -(turn.degrees ?? 360) / 360 : 0,
  };
}

export const goesRound = ({ turns }: Track): boolean => Math.abs(turns) === 1;

const cyclesAt = (cycle: Slide | Turn | undefined, seconds: number): number =>
  cycle ? seconds / cycle.seconds + (cycle.phase ?? 0) : 0;

/** From 0 to 1 and back in each cycle, like a pendulum. */
const swing = (cycles: number): number => (1 - heading(cycles).x) / 2;

export function poseAt(track: Track, seconds: number): Pose {
  const cycles = cyclesAt(track.turn, seconds);
  const turns = track.turns * (goesRound(track) ? cycles : swing(cycles));
  return pose(scale(track.rail, swing(cyclesAt(track.slide, seconds))), turns, track.pivot);
}

/** Discs that include every outermost point of the shape, from whichever side. */
export function extremesOf(shape: Shape): { readonly centre: Vec; readonly radius: number }[] {
  if (shape.kind === 'circle') return [shape];
  if (shape.kind === 'compound') return shape.parts.flatMap(extremesOf);
  const corners = shape.kind === 'polygon' ? shape.points : cornersOf(shape.bounds);
  return corners.map((centre) => ({ centre, radius: 0 }));
}

/** How far the shape's furthest point is from the pivot. */
const reachOf = ({ pivot }: Track, shape: Shape): number =>
  Math.max(...extremesOf(shape).map(({ centre, radius }) => length(subtract(centre, pivot)) + radius));

/** Pixels a second that no point of the shape exceeds. */
export function topSpeedOf(track: Track, shape: Shape): number {
  const { slide, turn, rail, turns } = track;
  const arc = 2 * Math.PI * Math.abs(turns) * reachOf(track, shape);
  const sliding = slide ? (Math.PI * length(rail)) / slide.seconds : 0;
  return sliding + (turn ? ((goesRound(track) ? 1 : Math.PI) * arc) / turn.seconds : 0);
}
