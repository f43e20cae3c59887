import type { SpriteFont } from '../../engine/render/sprite-font.ts';
import type { Stage } from '../../engine/render/stage.ts';
import type { Shape } from '../../engine/sim/collision/index.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import { brushed, type Filling } from '../../entities/bricks/editor/brush.ts';
import { isInside, mirrorOf, type Cell } from '../../entities/bricks/editor/edits.ts';
import { FIELD_TOP, gridToWorld, type Level } from '../../entities/bricks/levels/level.ts';
import { shapeOf } from '../../entities/bricks/levels/shapes.ts';
import type { Sheet } from '../layout.ts';
import { drawBrick, drawDropIcon } from '../modes/bricks/views/brick-sprites.ts';
import type { BricksFrames } from '../modes/bricks/views/bricks-atlas.ts';
import { drawShape } from '../modes/bricks/views/shape-sprites.ts';
import { fontOf, TINTS } from '../views/common-atlas.ts';
import { boardFor, type Board } from './board.ts';
import { t } from './text.ts';
import type { Tools } from './tools.ts';
import type { Workshop } from './workshop.ts';

const DROP_TOKEN_SIZE = 44;
const DASH_STEP = 24;
const CURSOR_LINE = 4;
const INVISIBLE_ALPHA = 0.7;
const PREVIEW_ALPHA = 0.45;

/** Draws the draft in the game's own world coordinates, with smaller cells and scrolled into place. */
export class BoardView {
  private readonly font: SpriteFont;
  private board!: Board;
  private obstacles: { of: Level['obstacles']; shapes: readonly Shape[] } | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly frames: BricksFrames,
  ) {
    this.font = fontOf(frames);
  }

  draw({ width, height }: Sheet, { draft: { level }, tools }: Workshop, pointed: Cell | undefined): void {
    const { stage, frames } = this;
    const board = (this.board = boardFor(level));
    stage.back.stretch(frames.solid, width / 2, height / 2, width + 2, height + 2, 1, TINTS.paper);
    stage.scrollTo(-board.x, FIELD_TOP + board.y - height);

    this.drawGrid(level);
    for (const shape of this.shapesOf(level)) drawShape(stage.world, frames, shape);
    for (const brick of level.bricks)
      this.drawBrick(brick, brick, brick.kind === 'invisible' ? INVISIBLE_ALPHA : 1);
    for (const brick of level.bricks) this.drawDrop(brick, brick);
    if (tools.isMirrored) this.drawAxis(level);
    if (level.bricks.length === 0) this.drawInvitation(level);
    if (pointed && isInside(level, pointed)) {
      this.drawPreview(level, tools, pointed);
      if (tools.isMirrored) this.drawPreview(level, tools, mirrorOf(level, pointed));
      if (tools.isOnGrid) this.drawCursor(pointed);
    }
  }

  private at(x: number, y: number): Vec {
    return gridToWorld(this.board.cell, { x, y });
  }

  private drawGrid({ columns, rows }: Level): void {
    const { world } = this.stage;
    const { solid, rule } = this.frames;
    const { width, height } = this.board;
    const { x, y } = this.at(columns / 2, rows / 2);
    world.stretch(solid, x + 3, y - 4, width + 5, height + 5, 0.15, TINTS.ink);
    world.stretch(solid, x, y, width + 5, height + 5, 1, TINTS.ink);
    world.stretch(solid, x, y, width, height, 1, TINTS.white);
    for (let column = 1; column < columns; column++) {
      const top = this.at(column, 0);
      world.line(rule, top.x, top.y, top.x, top.y - height, 1, TINTS.grid);
    }
    for (let row = 1; row < rows; row++) {
      const left = this.at(0, row);
      world.line(rule, left.x, left.y, left.x + width, left.y, 1, TINTS.grid);
    }
  }

  private drawBrick(filling: Filling, { column, row }: Cell, alpha: number): void {
    const { x, y } = this.at(column + 0.5, row + 0.5);
    const { width, height } = this.board.cell;
    drawBrick(this.stage.world, this.frames, filling, x, y, width, height, alpha);
  }

  /** A drop's icon moves to the corner if the brick has a number or sign in its middle. */
  private drawDrop({ drop, kind, health, effect }: Filling, { column, row }: Cell): void {
    if (!drop) return;
    const isPlain = kind === 'normal' && health === 1 && !effect;
    const { x, y } = isPlain ? this.at(column + 0.5, row + 0.5) : this.at(column + 0.84, row + 0.68);
    const { width, height } = this.board.cell;
    const size = Math.min(width, height) * (isPlain ? 0.9 : 0.62);
    drawDropIcon(this.stage.world, this.frames, drop, x, y, size / DROP_TOKEN_SIZE);
  }

  private drawAxis({ columns }: Level): void {
    const { x, y } = this.at(columns / 2, 0);
    for (let down = DASH_STEP / 2; down < this.board.height - 8; down += DASH_STEP)
      this.stage.world.draw(this.frames.dash, x, y - down, 0.8, 1, Math.PI / 2, 1, TINTS.hopper);
  }

  private drawInvitation({ columns, rows }: Level): void {
    const { x, y } = this.at(columns / 2, rows / 2);
    const style = { size: 40, tint: TINTS.faded, angle: 0.04 };
    this.font.draw(this.stage.world, t('invitation'), x, y, style);
  }

  /** Marks a cell that a press would paint. */
  private drawPreview({ bricks }: Level, { brush }: Tools, cell: Cell): void {
    const isEmpty = !bricks.some(({ column, row }) => column === cell.column && row === cell.row);
    const filling = isEmpty ? brushed(brush, undefined) : undefined;
    const { x, y } = this.at(cell.column + 0.5, cell.row + 0.5);
    const { width, height } = this.board.cell;
    if (filling) this.drawBrick(filling, cell, PREVIEW_ALPHA);
    else this.stage.world.stretch(this.frames.solid, x, y, width, height, 0.2, TINTS.ink);
  }

  private drawCursor({ column, row }: Cell): void {
    const { world } = this.stage;
    const { x, y } = this.at(column + 0.5, row + 0.5);
    const { width, height } = this.board.cell;
    const { solid } = this.frames;
    for (const side of [-0.5, 0.5]) {
      world.stretch(solid, x, y + side * height, width + CURSOR_LINE, CURSOR_LINE, 1, TINTS.hopper);
      world.stretch(solid, x + side * width, y, CURSOR_LINE, height + CURSOR_LINE, 1, TINTS.hopper);
    }
  }

  /** Kept between frames, as a shape is costly to sketch. */
  private shapesOf({ obstacles }: Level): readonly Shape[] {
    if (this.obstacles?.of !== obstacles)
      this.obstacles = {
        of: obstacles,
        shapes: obstacles.map((each) => shapeOf(each, this.board.cell)),
      };
    return this.obstacles.shapes;
  }
}
