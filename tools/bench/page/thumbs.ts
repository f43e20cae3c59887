// Touches the game as a player does, with pointer events on whatever lies under the finger.
import { centreOf } from '../../../src/engine/render/box.ts';
import { PAGE_WIDTH } from '../../../src/engine/sim/units.ts';
import type { Vec } from '../../../src/engine/sim/vec.ts';
import type { DebugHandle } from '../../../src/ui/debug/debug.ts';
import type { Gesture } from '../takes/take.ts';

const FINGERS = { dragging: 11, tapping: 12 };
/** CSS pixels from the middle at which the dragging finger is lifted, and put back. */
const DRAG_REACH = 120;

export const game = (): DebugHandle => window.inkhop as DebugHandle;

function touch(target: Element, type: string, pointerId: number, { x, y }: Vec): void {
  const fields = { pointerId, pointerType: 'touch', isPrimary: true, clientX: x, clientY: y };
  target.dispatchEvent(new PointerEvent(type, { ...fields, bubbles: true }));
}

function tap(target: Element, at: Vec): void {
  for (const type of ['pointerdown', 'pointerup']) touch(target, type, FINGERS.tapping, at);
}

export class Thumbs {
  private readonly canvas = document.querySelector('canvas') as HTMLCanvasElement;
  private readonly page = game().page();
  private readonly middle = centreOf(this.page);
  private readonly scale = this.page.width / PAGE_WIDTH;
  /** Undefined while the dragging finger is up. */
  private dragged: Vec | undefined;

  make({ drag, tap: at, use }: Gesture): void {
    const { canvas, page, scale } = this;
    if (drag !== 0) this.drag(drag * scale);
    if (at) tap(canvas, { x: page.x + at.x * scale, y: page.y + page.height - at.y * scale });
    if (use) this.press('use');
  }

  /** Presses the control of that name, if it takes presses just now. */
  press(name: string): boolean {
    const control = game()
      .controls()
      .find((offered) => offered.name === name);
    if (!control) return false;
    const at = centreOf(control);
    const target = game().screen() === 'play' ? this.canvas : document.elementFromPoint(at.x, at.y);
    if (!(target instanceof HTMLElement)) return false;
    tap(target, at);
    if (target !== this.canvas) target.click();
    return true;
  }

  /** Cancelled, so that a short drag is not taken for a tap. */
  lift(): void {
    if (this.dragged) touch(this.canvas, 'pointercancel', FINGERS.dragging, this.dragged);
    this.dragged = undefined;
  }

  private drag(pixels: number): void {
    const { canvas, middle } = this;
    if (!this.dragged) touch(canvas, 'pointerdown', FINGERS.dragging, middle);
    this.dragged = { x: (this.dragged ?? middle).x + pixels, y: middle.y };
    touch(canvas, 'pointermove', FINGERS.dragging, this.dragged);
    if (Math.abs(this.dragged.x - middle.x) > DRAG_REACH) this.lift();
  }
}
