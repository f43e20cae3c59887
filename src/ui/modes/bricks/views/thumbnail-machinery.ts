// A level's obstacles and devices in a thumbnail. They are painted in the world's coordinates, with y up.
import { MOVER_COLOUR, PORTAL_COLOURS, WELL_COLOURS } from '../../../../../assets/art/bricks/machinery.ts';
import { darker, PALETTE, STEEL } from '../../../../../assets/art/palette.ts';
import type { Shape } from '../../../../engine/sim/collision/core.ts';
import { place } from '../../../../engine/sim/collision/pose.ts';
import { add } from '../../../../engine/sim/vec.ts';
import { moves, type Device } from '../../../../entities/bricks/levels/devices.ts';
import { cellSize, type Level, type Obstacle } from '../../../../entities/bricks/levels/level.ts';
import { shapeOf } from '../../../../entities/bricks/levels/shapes.ts';
import { poseAt, trackOf, type Track } from '../../../../entities/bricks/levels/track.ts';

/** In the page's pixels: bold, to be seen at a fifth of the size. */
const BOLD = 9;

export interface Furnishing {
  readonly part: Obstacle | Device;
  readonly track: Track;
  /** Where it is as the level starts. */
  readonly shape: Shape;
  readonly colour: string;
}

export function furnishingsOf(level: Level): Furnishing[] {
  const cell = cellSize(level);
  const { obstacles, devices = [] } = level;
  const portals = devices.filter(({ type }) => type === 'portal');
  const colourOf = (part: Obstacle | Device): string => {
    if ('colour' in part) return PALETTE[part.colour];
    if (part.type === 'portal') return PORTAL_COLOURS[portals.indexOf(part)] ?? PALETTE.orange;
    if (part.type === 'well') return WELL_COLOURS[(part.pull ?? 1) < 0 ? 'push' : 'pull'];
    if (part.type === 'bumper') return PALETTE.red;
    return moves(part) ? darker(MOVER_COLOUR, 0.1) : darker(STEEL, 0.35);
  };
  return [...obstacles, ...devices].map((part) => {
    const drawn = shapeOf(part, cell);
    const track = trackOf('slide' in part || 'turn' in part ? part : {}, drawn, cell);
    return { part, track, shape: place(drawn, poseAt(track, 0)), colour: colourOf(part) };
  });
}

export function paintFurnishing(
  context: CanvasRenderingContext2D,
  { part, track, shape, colour }: Furnishing,
): void {
  context.save();
  if (track.slide) paintRail(context, track);
  context.fillStyle = colour;
  if (part.type === 'well' || part.type === 'door')
    Object.assign(context, { strokeStyle: colour, lineWidth: BOLD });
  if (part.type === 'well') context.fillStyle = `${colour}40`;
  if (part.type === 'door' && part.open) context.globalAlpha = 0.35;
  paintShape(context, shape);
  const middle = { bumper: PALETTE.yellow, portal: PALETTE.ink, well: colour }[part.type as string];
  if (middle) {
    context.fillStyle = middle;
    paintShape(context, shape, part.type === 'well' ? 0.15 : 0.55);
  }
  context.restore();
}

function paintRail(context: CanvasRenderingContext2D, { pivot, rail }: Track): void {
  context.save();
  Object.assign(context, { strokeStyle: PALETTE.faded, lineWidth: BOLD / 2 });
  context.setLineDash([1.5 * BOLD, 1.5 * BOLD]);
  context.beginPath();
  for (const { x, y } of [pivot, add(pivot, rail)]) context.lineTo(x, y);
  context.stroke();
  context.restore();
}

/** `share` is of each circle's radius. */
function paintShape(context: CanvasRenderingContext2D, shape: Shape, share = 1): void {
  if (shape.kind === 'compound') {
    for (const part of shape.parts) paintShape(context, part, share);
    return;
  }
  context.beginPath();
  if (shape.kind === 'circle')
    context.arc(shape.centre.x, shape.centre.y, share * shape.radius, 0, 2 * Math.PI);
  if (shape.kind === 'polygon') for (const { x, y } of shape.points) context.lineTo(x, y);
  context.closePath();
  context.fill();
  context.stroke();
}
