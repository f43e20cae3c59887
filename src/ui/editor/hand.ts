import type { Vec } from '../../engine/sim/vec.ts';
import { gestureOf, type Gesture, type Tool } from '../../entities/bricks/editor/gestures.ts';
import { cellSize } from '../../entities/bricks/levels/level.ts';
import type { News, Workshop } from './workshop.ts';

/** On the sheet: about half a thumb. */
const REACH = 30;

/** One press on the field at a time, by a pointer or by the cursor. Points are in the field's pixels. */
export class Hand {
  /** Empty while the hand is up. */
  path: Vec[] = [];
  private gesture: Gesture | undefined;
  private refusal: News | undefined;

  constructor(private readonly workshop: Workshop) {}

  get isDown(): boolean {
    return this.gesture !== undefined;
  }

  /** The cursor goes from cell to cell, so it must reach whatever lies between. */
  get reach(): number {
    const { tools, board, draft } = this.workshop;
    return Math.max(REACH / board.scale, tools.isOnGrid ? cellSize(draft.level).width : 0);
  }

  press(at: Vec, tool: Tool): void {
    const { draft, tools, chosen } = this.workshop;
    const grip = {
      tool,
      chosen,
      medium: tools.swatch.medium,
      isMirrored: tools.isMirrored,
      reach: this.reach,
    };
    this.gesture = gestureOf(draft.level, grip, at);
    this.drag(at);
  }

  drag(to: Vec): void {
    if (!this.gesture) return;
    this.path.push(to);
    this.refusal = this.workshop.attempt(this.gesture(this.path, false));
  }

  lift(): void {
    const { workshop, gesture, path } = this;
    if (!gesture) return;
    this.refusal = workshop.attempt(gesture(path, true));
    this.letGo();
    workshop.draft.commit();
    workshop.keep();
    workshop.news = this.refusal ?? workshop.news;
    // Zoom closes in on the latest work.
    if (workshop.tools.lens.zoom === 1) workshop.tools.lens = { zoom: 1, centre: path.at(-1) as Vec };
  }

  /** Takes back all that the press has done. */
  cancel(): void {
    this.letGo();
    this.workshop.draft.abandon();
  }

  private letGo(): void {
    this.gesture = undefined;
    this.path = [];
  }
}
