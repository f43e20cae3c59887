import { ICONS } from '../../../assets/art/interface.ts';
import { box } from '../../engine/render/box.ts';
import type { Drawing } from '../../engine/render/drawing.ts';
import { clamp, wrap } from '../../engine/sim/scalar.ts';
import { t } from '../text/common.ts';
import { button, centred, label, type Button, type Widget } from './menu/menu.ts';

/** Arrows and "2 of 5", for a list that is longer than a page. Pages count from 0 and wrap around. */
export class Pager {
  constructor(
    private readonly turned: () => void,
    public page = 0,
  ) {}

  /** Call it before reading `page`: the list may have got shorter. */
  widgets(y: number, pages: number): Widget[] {
    this.page = clamp(this.page, 0, Math.max(0, pages - 1));
    if (pages < 2) return [];
    const arrow = (x: number, way: 'previous' | 'next', icon: Drawing, step: number): Button =>
      button(box(x, y, 96, 72), {
        name: `${way}-page`,
        label: t(`pager.${way}`),
        icon,
        action: () => {
          this.page = wrap(this.page + step, pages);
          this.turned();
        },
      });
    return [
      arrow(96, 'previous', ICONS.back, -1),
      label(centred(y, 150, 68), t('pager.place', { page: this.page + 1, pages }), 32),
      arrow(348, 'next', mirrored(ICONS.back), 1),
    ];
  }
}

const mirrored = (drawing: Drawing): Drawing => ({
  ...drawing,
  paint(context) {
    context.scale(-1, 1);
    drawing.paint(context);
  },
});
