import type { TouchButton, TouchButtons } from '../../engine/host/input/touch-buttons.ts';
import type { Frame } from '../../engine/render/atlas.ts';
import { grow, intersects, type Box } from '../../engine/render/box.ts';
import { DrawingControl } from '../../engine/render/drawing-control.ts';
import type { Drawing } from '../../engine/render/drawing.ts';
import type { Panel } from '../../engine/render/panel.ts';

export interface PadButton extends TouchButton {
  readonly icon: Drawing;
}

/** A button that has to lie on the page lets the play show through. */
const ALPHA_OVER_PAGE = 0.5;
const ALPHA_PRESSED = 0.75;
const PRESS_SHRINK = 0.06;

/** Draws the on-screen buttons. Their faces never change, so a press uploads nothing. */
export class TouchPad {
  private readonly faces: { name: string; part: Frame; rest: Box; pressed: Box; alpha: number }[];

  /** `cells` are where on the panel the buttons' faces are kept. */
  constructor(
    private readonly panel: Panel,
    cells: readonly Box[],
    page: Box,
    buttons: readonly PadButton[],
  ) {
    this.faces = buttons.map(({ name, icon, place }, index) => {
      const cell = cells[index] as Box;
      panel.add(new DrawingControl(icon), cell);
      return {
        name,
        part: panel.part(cell),
        rest: place,
        pressed: grow(place, -place.width * PRESS_SHRINK),
        alpha: intersects(grow(place, -place.width / 4), page) ? ALPHA_OVER_PAGE : 1,
      };
    });
  }

  draw(state: TouchButtons): void {
    for (const { name, part, rest, pressed, alpha } of this.faces) {
      if (state.isHidden(name)) continue;
      if (state.isDown(name)) this.panel.draw(pressed, ALPHA_PRESSED, part);
      else this.panel.draw(rest, alpha, part);
    }
  }
}
