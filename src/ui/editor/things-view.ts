import type { SpriteBatch } from '../../engine/render/sprite-batch.ts';
import type { Shape } from '../../engine/sim/collision/index.ts';
import {
  isMarch,
  isMover,
  thingsOf,
  withThings,
  type Piece,
  type Thing,
} from '../../entities/bricks/editor/things.ts';
import { moves } from '../../entities/bricks/levels/devices.ts';
import type { CellSize, Level } from '../../entities/bricks/levels/level.ts';
import { shapeOf } from '../../entities/bricks/levels/shapes.ts';
import { MachinerySketch } from '../modes/bricks/views/machinery/machinery-sketch.ts';
import { drawShape } from '../modes/bricks/views/shape-sprites.ts';
import { rim, type Stroke } from '../modes/bricks/views/shape-strokes.ts';
import { TINTS } from '../views/common-atlas.ts';
import type { EditorFrames } from './editor-atlas.ts';

/** Where it was drawn, whatever share of its cycle it starts at. */
const atRest = (thing: Thing): Thing =>
  isMover(thing)
    ? {
        ...thing,
        slide: thing.slide && { ...thing.slide, phase: 0 },
        turn: thing.turn && { ...thing.turn, phase: 0 },
      }
    : thing;

/** A level's obstacles and devices, for one size of cell. Shapes are costly to sketch, so they are kept. */
export class ThingsView {
  private readonly shapes = new WeakMap<Piece, Shape>();
  private readonly rims = new WeakMap<Piece, readonly Stroke[]>();
  private sketches: { readonly moving: MachinerySketch; readonly resting: MachinerySketch } | undefined;

  constructor(
    private readonly batch: SpriteBatch,
    private readonly frames: EditorFrames,
    readonly cell: CellSize,
  ) {}

  /** With `seconds` the things move, and each leaves its outline where it can be taken hold of. */
  draw(level: Level, chosen: Thing | undefined, seconds: number | undefined, drawBricks: () => void): void {
    const { batch, frames, cell } = this;
    if (this.sketches?.moving.level !== level) {
      const resting = new MachinerySketch(withThings(level, thingsOf(level).map(atRest)), cell);
      this.sketches = { moving: new MachinerySketch(level, cell), resting };
    }
    const sketch = this.sketches[seconds === undefined ? 'resting' : 'moving'];
    const brush = { batch, frames, clock: seconds ?? 0 };
    const stirrings = sketch.unplayed(seconds);
    sketch.drawUnder(brush, stirrings);
    drawBricks();
    for (const obstacle of level.obstacles)
      if (!moves(obstacle)) drawShape(batch, frames, this.shapeOf(obstacle));
    sketch.drawOver(brush, stirrings);
    for (const thing of thingsOf(level)) {
      const isAway = seconds !== undefined && isMover(thing) && moves(thing);
      if (!isMarch(thing) && (thing === chosen || isAway)) this.drawOutline(thing, thing === chosen);
    }
  }

  private shapeOf(piece: Piece): Shape {
    const shape = this.shapes.get(piece) ?? shapeOf(piece, this.cell);
    this.shapes.set(piece, shape);
    return shape;
  }

  private drawOutline(piece: Piece, isChosen: boolean): void {
    const strokes = this.rims.get(piece) ?? rim(this.shapeOf(piece)).strokes;
    this.rims.set(piece, strokes);
    const [size, tint] = isChosen ? [0.21, TINTS.orange] : [0.1, TINTS.faded];
    for (const [{ x, y }] of strokes) this.batch.draw(this.frames.dot, x, y, size, size, 0, 1, tint);
  }
}
