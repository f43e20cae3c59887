// What version 2 of a level adds, as plain data. A `Level` holds it just as a file does.
// Points are in cells from the grid's top-left corner, with y down. A radius is in cell widths.
import type { Vec } from '../../../engine/sim/vec.ts';
import type { BrickColour } from '../../balls/kinds.ts';

interface Cycle {
  /** For the whole cycle: there and back, or once round. */
  readonly seconds: number;
  /** How far into the cycle it starts, from 0 to 1. */
  readonly phase?: number;
}

/** To and fro along a straight rail, slowing at its ends. */
export interface Slide extends Cycle {
  /** From where it is drawn to the rail's far end. */
  readonly by: Vec;
}

export interface Turn extends Cycle {
  /** The middle of the shape, if left out. */
  readonly pivot?: Vec;
  /** Clockwise, and 360 if left out. By 360 or -360 it goes round and round; by less it swings there and back. */
  readonly degrees?: number;
}

/** With both, the pivot rides the rail. */
export interface Motion {
  readonly slide?: Slide;
  readonly turn?: Turn;
}

/** Kicks a ball away. */
export interface Bumper extends Motion {
  readonly type: 'bumper';
  readonly centre: Vec;
  readonly radius: number;
}

/** A ball that enters one end flies on from the other. */
export interface Portal {
  readonly type: 'portal';
  readonly from: Vec;
  readonly to: Vec;
}

/** Bends the flight of a ball that is within its radius. */
export interface Well {
  readonly type: 'well';
  readonly centre: Vec;
  readonly radius: number;
  /** 1 if left out. Below 0, it pushes. */
  readonly pull?: number;
}

/** A hit works every door of its colour. */
export interface Switch extends Motion {
  readonly type: 'switch';
  readonly centre: Vec;
  readonly colour: BrickColour;
  /** How long it stays on; for good if left out. */
  readonly seconds?: number;
}

/** A bar that is gone while a switch of its colour is on. */
export interface Door {
  readonly type: 'door';
  readonly from: Vec;
  readonly to: Vec;
  readonly colour: BrickColour;
  /** It starts open, and its switch shuts it. */
  readonly open?: boolean;
}

export type Device = Bumper | Portal | Well | Switch | Door;

/** Rows whose bricks walk sideways together, and turn round when the outermost meets the page's side. */
export interface March {
  /** Counted from 0, as a point's y is. */
  readonly firstRow: number;
  readonly lastRow: number;
  /** Cells a second. Below 0, they set off to the left. */
  readonly speed: number;
}

// In pixels, whatever the size of the cells.
export const PORTAL_RADIUS = 24;
export const SWITCH_RADIUS = 15;
export const DOOR_THICKNESS = 12;

export const moves = ({ slide, turn }: Motion): boolean => slide !== undefined || turn !== undefined;
