import type { Vec } from '../../../../../engine/sim/vec.ts';
import { moves, type Device, type March } from '../../../../../entities/bricks/levels/devices.ts';
import {
  cellSize,
  gridToWorld,
  type CellSize,
  type Level,
  type Obstacle,
} from '../../../../../entities/bricks/levels/level.ts';
import { shapeOf } from '../../../../../entities/bricks/levels/shapes.ts';
import { trackOf } from '../../../../../entities/bricks/levels/track.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import { doorFigure, portalFigure, wellFigure } from './fixtures.ts';
import { bumperFigure, obstacleFigure, switchFigure, type Rider } from './movers.ts';
import { between, type Brush, type Figure, type Life } from './pencil.ts';

export type Part = Obstacle | Device;

/** How a level's machinery is just now. */
export interface Stirrings {
  lifeOf(part: Part): Life;
  /** The middles of a march's bricks, and which way they walk: 1 to the right, -1 to the left. */
  walkOf(march: March): { readonly bricks: readonly Vec[]; readonly heading: number };
}

/** Radians a second, and the widest swing of a leg. */
const STRIDE = { rate: 11, swing: 0.55 };
/** The height of a cell at which legs are drawn at full size. */
const FULL_LEGS = 30;

/** Draws a level's moving obstacles, devices and marchers' legs, on the page or on a board with other cells. */
export class MachinerySketch {
  private readonly figures: (readonly [Part, Figure])[];
  private readonly size: number;

  constructor(
    readonly level: Level,
    readonly cell: CellSize = cellSize(level),
  ) {
    this.size = cell.width / cellSize(level).width;
    this.figures = [
      ...(level.devices ?? []).filter(({ type }) => type === 'well'),
      ...level.obstacles.filter(moves),
      ...(level.devices ?? []).filter(({ type }) => type !== 'well'),
    ].map((part) => [part, this.figureOf(part)]);
  }

  /** With no ball in play, `seconds` after the start. The marchers mark time. */
  unplayed(seconds = 0): Stirrings {
    const { level, cell } = this;
    const isFull = (part: Part): boolean =>
      part.type === 'well' || (part.type === 'door' && part.open === true);
    return {
      lifeOf: (part) => ({ seconds, sinceStir: Infinity, level: Number(isFull(part)) }),
      walkOf: ({ firstRow, lastRow, speed }) => ({
        heading: Math.sign(speed),
        bricks: level.bricks
          .filter(({ row }) => row >= firstRow && row <= lastRow)
          .map(({ column, row }) => gridToWorld(cell, { x: column + 0.5, y: row + 0.5 })),
      }),
    };
  }

  /** Before the bricks. */
  drawUnder(brush: Brush, stirrings: Stirrings): void {
    for (const [part, figure] of this.figures) figure.under?.(brush, stirrings.lifeOf(part));
    for (const march of this.level.marches ?? []) this.drawLegs(brush, stirrings.walkOf(march));
  }

  /** After the bricks. */
  drawOver(brush: Brush, stirrings: Stirrings): void {
    for (const [part, figure] of this.figures) figure.over?.(brush, stirrings.lifeOf(part));
  }

  private drawLegs(
    { batch, frames, clock }: Brush,
    { bricks, heading }: ReturnType<Stirrings['walkOf']>,
  ): void {
    const { width, height } = this.cell;
    const size = Math.min(1, height / FULL_LEGS);
    const swing = heading * STRIDE.swing * Math.sin(STRIDE.rate * clock);
    for (const { x, y } of bricks) {
      for (const side of [-1, 1]) {
        batch.draw(
          frames.leg,
          x + 0.2 * side * width,
          y - height / 2 + 1,
          heading < 0 ? -size : size,
          size,
          side * swing,
        );
      }
    }
  }

  private figureOf(part: Part): Figure {
    const { cell, size } = this;
    const { devices = [] } = this.level;
    const at = (point: Vec): Vec => gridToWorld(cell, point);
    switch (part.type) {
      case 'portal': {
        const pair = devices.filter(({ type }) => type === 'portal').indexOf(part);
        return portalFigure(at(part.from), at(part.to), pair, size);
      }
      case 'well':
        return wellFigure(at(part.centre), part.radius * cell.width, part.pull ?? 1, size);
      case 'door':
        return doorFigure(at(part.from), at(part.to), TINTS[part.colour], size);
      case 'switch': {
        const doors = devices.flatMap((door) =>
          door.type === 'door' && door.colour === part.colour
            ? [between(at(door.from), at(door.to), 0.5)]
            : [],
        );
        return switchFigure(this.riderOf(part), TINTS[part.colour], doors);
      }
      case 'bumper':
        return bumperFigure(this.riderOf(part));
      default:
        return obstacleFigure(this.riderOf(part));
    }
  }

  private riderOf(part: Exclude<Part, { type: 'portal' | 'well' | 'door' }>): Rider {
    const shape = shapeOf(part, this.cell);
    return { shape, track: trackOf(part, shape, this.cell), size: this.size };
  }
}
