import { measureViewport } from '../../engine/host/lifecycle.ts';
import type { Stage } from '../../engine/render/stage.ts';
import { layOut, type Layout } from '../layout.ts';

/** The window, and where the page lies in it. */
export class Display {
  layout: Layout;

  constructor(
    private readonly stage: Stage,
    private readonly canvas: HTMLElement,
    private readonly safeArea: HTMLElement,
  ) {
    this.layout = this.measure();
  }

  /** Call when the window's size has changed. */
  measure(): Layout {
    const viewport = measureViewport(this.canvas, this.safeArea);
    this.stage.resize(viewport.width, viewport.height, viewport.pixelRatio);
    return (this.layout = layOut({ ...viewport, pixelRatio: this.stage.pixelRatio }));
  }
}
