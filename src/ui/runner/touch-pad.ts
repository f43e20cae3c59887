import type { TouchButton, TouchButtons } from '../../engine/host/input/touch-buttons.ts';
import type { Frame } from '../../engine/render/atlas.ts';
import { box, grow, intersects, type Box } from '../../engine/render/box.ts';
import { DrawingControl } from '../../engine/render/drawing-control.ts';
import type { Drawing } from '../../engine/render/drawing.ts';
import { Panel } from '../../engine/render/panel.ts';
import type { Stage } from '../../engine/render/stage.ts';

export interface PadButton extends TouchButton {
  readonly icon: Drawing;
}

/** A button that has to lie on the page lets the play show through. */
const ALPHA_OVER_PAGE = 0.5;
const PRESS_SHRINK = 0.06;

/** Draws the on-screen buttons. They share one panel that never changes: one draw call, no uploads. */
export class TouchPad {
  private readonly panel: Panel;
  private readonly faces: { name: string; part: Frame; rest: Box; pressed: Box; alpha: number }[];

  constructor(stage: Stage, page: Box, buttons: readonly PadButton[]) {
    const side = Math.ceil(Math.max(1, ...buttons.map(({ place }) => place.width)));
    this.panel = new Panel(stage, { width: side * Math.max(1, buttons.length), height: side }, 1);
    this.faces = buttons.map(({ name, icon, place }, index) => {
      const cell = box(index * side, 0, side, side);
      this.panel.add(new DrawingControl(icon), cell);
      const alpha = intersects(grow(place, -side / 4), page) ? ALPHA_OVER_PAGE : 1;
      return {
        name,
        part: this.panel.part(cell),
        rest: place,
        pressed: grow(place, -side * PRESS_SHRINK),
        alpha,
      };
    });
  }

  draw(state: TouchButtons, opacity: number): void {
    for (const { name, part, rest, pressed, alpha } of this.faces) {
      if (state.isHidden(name)) continue;
      if (state.isDown(name)) this.panel.draw(pressed, 0.75 * opacity, part);
      else this.panel.draw(rest, alpha * opacity, part);
    }
    this.panel.flush();
  }

  dispose(): void {
    this.panel.dispose();
  }
}
