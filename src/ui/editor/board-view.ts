import type { HANDLE_ART } from '../../../assets/art/editor-tools.ts';
import { contains, grow } from '../../engine/render/box.ts';
import type { SpriteFont } from '../../engine/render/sprite-font.ts';
import type { Stage } from '../../engine/render/stage.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import { scale, type Vec } from '../../engine/sim/vec.ts';
import { brushed, type Filling } from '../../entities/bricks/editor/brush.ts';
import { isBlank } from '../../entities/bricks/editor/draft-set.ts';
import { cellAt, isInside, mirrorOf, type Cell } from '../../entities/bricks/editor/edits.ts';
import { handlesOf } from '../../entities/bricks/editor/handles.ts';
import { flipped, middleOf } from '../../entities/bricks/editor/things.ts';
import type { March } from '../../entities/bricks/levels/devices.ts';
import {
  cellSize,
  FIELD_TOP,
  gridToWorld,
  type CellSize,
  type Level,
} from '../../entities/bricks/levels/level.ts';
import type { Sheet } from '../layout.ts';
import { drawBrick, drawDropIcon } from '../modes/bricks/views/brick-sprites.ts';
import { fontOf, TINTS } from '../views/common-atlas.ts';
import { ROOM, toSheet, type Board } from './board.ts';
import type { EditorFrames } from './editor-atlas.ts';
import { t } from './text.ts';
import { ThingsView } from './things-view.ts';
import type { Workshop } from './workshop.ts';

const DROP_TOKEN_SIZE = 44;
const DASH_STEP = 24;
const CURSOR_LINE = 4;
const INVISIBLE_ALPHA = 0.7;
const PREVIEW_ALPHA = 0.45;

/** Paper covers whatever of the board lies outside it. */
const WINDOW = grow(ROOM, 6);
/** The middle of where a guardian roams, in the field's pixels. */
const GUARDIAN_PLACE = { x: PAGE_WIDTH / 2, y: 145 };

/** Draws the draft in the game's own world coordinates, with cells of another size and scrolled into place. */
export class BoardView {
  private readonly font: SpriteFont;
  private board!: Board;
  private things: ThingsView | undefined;
  private cell!: CellSize;

  constructor(
    private readonly stage: Stage,
    private readonly frames: EditorFrames,
    private readonly workshop: Workshop,
  ) {
    this.font = fontOf(frames);
  }

  /** `pointed` is in the field's pixels. With `seconds`, the level's things move. */
  draw(sheet: Sheet, pointed: Vec | undefined, seconds: number | undefined): void {
    const { stage, frames, workshop } = this;
    const { width, height } = sheet;
    const { tools, chosen, board } = workshop;
    const { level } = workshop.draft;
    const inPlay = cellSize(level);
    const cell = { width: inPlay.width * board.scale, height: inPlay.height * board.scale };
    [this.board, this.cell] = [board, cell];
    if (this.things?.cell.width !== cell.width || this.things.cell.height !== cell.height)
      this.things = new ThingsView(stage.world, frames, cell);
    stage.back.stretch(frames.solid, width / 2, height / 2, width + 2, height + 2, 1, TINTS.paper);
    stage.scrollTo(-board.x, FIELD_TOP + board.y - height);

    this.drawGrid(level);
    for (const march of level.marches ?? []) this.drawBand(march, march === chosen);
    this.things.draw(level, chosen, seconds, () => this.drawBricks(level));
    if (level.guardian) {
      const { x, y } = this.fromField(GUARDIAN_PLACE);
      stage.world.draw(frames[`portrait-${level.guardian}`], x, y, board.scale, board.scale, 0, 0.85);
    }
    if (tools.isMirrored) this.drawAxis(level);
    if (isBlank(level) && !workshop.hand.isDown) this.drawInvitation(level);
    if (tools.usesSwatch && tools.swatch.medium === 'freehand' && !chosen) this.drawPath();
    if (pointed) this.drawPointed(level, cellAt(level, pointed));
    this.drawSurround(sheet);
    this.drawHandles(sheet, level);
  }

  private at(x: number, y: number): Vec {
    return gridToWorld(this.cell, { x, y });
  }

  private fromField(point: Vec): Vec {
    return flipped(scale(point, this.board.scale));
  }

  /** Bricks go on the white squares. Things may also go on the tinted paper under them. */
  private drawGrid({ columns, rows }: Level): void {
    const { world } = this.stage;
    const { solid, rule } = this.frames;
    const [width, height] = [columns * this.cell.width, rows * this.cell.height];
    const depth = this.board.depth * this.board.scale;
    const [x, y] = [width / 2, FIELD_TOP - depth / 2];
    world.stretch(solid, x + 3, y - 4, width + 5, depth + 5, 0.15, TINTS.ink);
    world.stretch(solid, x, y, width + 5, depth + 5, 1, TINTS.ink);
    world.stretch(solid, x, y, width, depth, 1, TINTS.paper);
    world.stretch(solid, x, FIELD_TOP - height / 2, width, height, 1, TINTS.white);
    for (let column = 1; column < columns; column++) {
      const top = this.at(column, 0);
      world.line(rule, top.x, top.y, top.x, top.y - height, 1, TINTS.grid);
    }
    for (let row = 1; row < rows + Number(depth > height + 1); row++) {
      const left = this.at(0, row);
      world.line(rule, left.x, left.y, left.x + width, left.y, 1, TINTS.grid);
    }
  }

  private drawBand({ firstRow, lastRow }: March, isChosen: boolean): void {
    const width = PAGE_WIDTH * this.board.scale;
    const height = (lastRow - firstRow + 1) * this.cell.height;
    const { y } = this.at(0, (firstRow + lastRow + 1) / 2);
    const tint = isChosen ? TINTS.orange : TINTS.green;
    this.stage.world.stretch(this.frames.solid, width / 2, y, width, height, 0.3, tint);
  }

  private drawBricks({ bricks }: Level): void {
    for (const brick of bricks)
      this.drawBrick(brick, brick, brick.kind === 'invisible' ? INVISIBLE_ALPHA : 1);
    for (const brick of bricks) this.drawDrop(brick, brick);
  }

  private drawBrick(filling: Filling, { column, row }: Cell, alpha: number): void {
    const { x, y } = this.at(column + 0.5, row + 0.5);
    const { width, height } = this.cell;
    drawBrick(this.stage.world, this.frames, filling, x, y, width, height, alpha);
  }

  /** A drop's icon moves to the corner if the brick has a number or sign in its middle. */
  private drawDrop({ drop, kind, health, effect }: Filling, { column, row }: Cell): void {
    if (!drop) return;
    const isPlain = kind === 'normal' && health === 1 && !effect;
    const { x, y } = isPlain ? this.at(column + 0.5, row + 0.5) : this.at(column + 0.84, row + 0.68);
    const { width, height } = this.cell;
    const size = Math.min(width, height) * (isPlain ? 0.9 : 0.62);
    drawDropIcon(this.stage.world, this.frames, drop, x, y, size / DROP_TOKEN_SIZE);
  }

  private drawAxis({ columns }: Level): void {
    const { x, y } = this.at(columns / 2, 0);
    for (let down = DASH_STEP / 2; down < this.board.depth * this.board.scale - 8; down += DASH_STEP)
      this.stage.world.draw(this.frames.dash, x, y - down, 0.8, 1, Math.PI / 2, 1, TINTS.hopper);
  }

  private drawInvitation({ columns, rows }: Level): void {
    const { x, y } = this.at(columns / 2, rows / 2);
    const style = { size: 42 * Math.min(1, this.board.scale), tint: TINTS.faded, angle: 0.04 };
    const words = t(this.workshop.tools.isStamping ? 'invitation.things' : 'invitation');
    this.font.draw(this.stage.world, words, x, y, style);
  }

  /** The ink of an outline that is being drawn. */
  private drawPath(): void {
    const { world } = this.stage;
    const path = this.workshop.hand.path.map((point) => this.fromField(point));
    path.forEach(({ x, y }, index) => {
      const from = path[index - 1] ?? { x, y };
      world.line(this.frames.solid, from.x, from.y, x, y, 1, TINTS.hopper);
      world.draw(this.frames.dot, x, y, 0.37, 0.37, 0, 1, TINTS.hopper);
    });
  }

  private drawPointed(level: Level, cell: Cell): void {
    const { tools } = this.workshop;
    const isBrushing = tools.tool === 'erase' || (tools.usesSwatch && !tools.isStamping);
    if (isBrushing && isInside(level, cell)) {
      this.drawPreview(level, cell);
      if (tools.isMirrored) this.drawPreview(level, mirrorOf(level, cell));
    }
    if (tools.isOnGrid) this.drawCursor(cell);
  }

  /** Marks a cell that a press would paint. */
  private drawPreview({ bricks }: Level, cell: Cell): void {
    const {
      usesSwatch,
      swatch: { medium },
    } = this.workshop.tools;
    const isEmpty = !bricks.some(({ column, row }) => column === cell.column && row === cell.row);
    const filling = isEmpty && usesSwatch && typeof medium !== 'string' && brushed(medium, undefined);
    const { x, y } = this.at(cell.column + 0.5, cell.row + 0.5);
    const { width, height } = this.cell;
    if (filling) this.drawBrick(filling, cell, PREVIEW_ALPHA);
    else this.stage.world.stretch(this.frames.solid, x, y, width, height, 0.2, TINTS.ink);
  }

  private drawCursor({ column, row }: Cell): void {
    const { world } = this.stage;
    const { x, y } = this.at(column + 0.5, row + 0.5);
    const { width, height } = this.cell;
    const { solid } = this.frames;
    for (const side of [-0.5, 0.5]) {
      world.stretch(solid, x, y + side * height, width + CURSOR_LINE, CURSOR_LINE, 1, TINTS.hopper);
      world.stretch(solid, x + side * width, y, CURSOR_LINE, height + CURSOR_LINE, 1, TINTS.hopper);
    }
  }

  private drawSurround({ width, height }: Sheet): void {
    const cover = (left: number, top: number, right: number, bottom: number): void => {
      const [x, y] = [(left + right) / 2, height - (top + bottom) / 2];
      this.stage.front.stretch(this.frames.solid, x, y, right - left, bottom - top, 1, TINTS.paper);
    };
    cover(-1, -1, width + 1, WINDOW.y);
    cover(-1, WINDOW.y + WINDOW.height, width + 1, height + 1);
    cover(-1, -1, WINDOW.x, height + 1);
    cover(WINDOW.x + WINDOW.width, -1, width + 1, height + 1);
  }

  /** They keep their size however the board is zoomed. */
  private drawHandles({ height }: Sheet, level: Level): void {
    const { chosen, hand } = this.workshop;
    const cell = cellSize(level);
    const mark = (frame: keyof typeof HANDLE_ART, at: Vec, scaleX = 1): void => {
      const { x, y } = toSheet(this.board, at);
      if (contains(WINDOW, { x, y })) this.stage.front.draw(this.frames[frame], x, height - y, scaleX, 1);
    };
    for (const march of level.marches ?? [])
      mark('march-tag', middleOf(march, cell), march.speed < 0 ? -1 : 1);
    for (const { kind, at } of chosen ? handlesOf(chosen, cell, hand.reach) : []) mark(`handle-${kind}`, at);
  }
}
