// A level's figures and devices as shapes in the world, where they are drawn before they move.
import { circle, compound, polygon, type Shape } from '../../../engine/sim/collision/core.ts';
import { add, normalise, scale, subtract } from '../../../engine/sim/vec.ts';
import { DOOR_THICKNESS, PORTAL_RADIUS, SWITCH_RADIUS, type Device, type Door } from './devices.ts';
import { gridToWorld, type CellSize, type Figure } from './level.ts';

/** A portal's shape is both its ends, and a well's is all that it pulls on. */
export function shapeOf(thing: Figure | Device, cell: CellSize): Shape {
  switch (thing.type) {
    case 'circle':
    case 'bumper':
    case 'well':
      return circle(gridToWorld(cell, thing.centre), thing.radius * cell.width);
    case 'polygon':
      return polygon(thing.points.map((point) => gridToWorld(cell, point)));
    case 'compound':
      return compound(thing.parts.map((part) => shapeOf(part, cell)));
    case 'switch':
      return circle(gridToWorld(cell, thing.centre), SWITCH_RADIUS);
    case 'portal':
      return compound([thing.from, thing.to].map((end) => circle(gridToWorld(cell, end), PORTAL_RADIUS)));
    case 'door':
      return doorShape(thing, cell);
  }
}

function doorShape(door: Door, cell: CellSize): Shape {
  const from = gridToWorld(cell, door.from);
  const to = gridToWorld(cell, door.to);
  const along = normalise(subtract(to, from));
  const side = scale({ x: -along.y, y: along.x }, DOOR_THICKNESS / 2);
  return polygon([add(from, side), add(to, side), subtract(to, side), subtract(from, side)]);
}
