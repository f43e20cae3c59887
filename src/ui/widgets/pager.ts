import { ICONS } from '../../../assets/art/interface.ts';
import { altered, type Drawing } from '../../engine/render/drawing.ts';
import { clamp, wrap } from '../../engine/sim/scalar.ts';
import { t } from '../text/common.ts';
import { iconButton } from './buttons.ts';
import { row, wide, type Block, type Content } from './layout/blocks.ts';
import { label } from './layout/label.ts';

/** Arrows and "2 of 5", for a list that is longer than a page. Pages count from 0 and wrap around. */
export class Pager {
  constructor(
    private readonly turned: () => void,
    public page = 0,
  ) {}

  /** The places in a list of `count` that are on the open page, and the arrows if there are other pages. */
  open(count: number, perPage: number): { readonly shown: number[]; readonly arrows: Content } {
    const pages = Math.ceil(count / perPage);
    // The list may have got shorter.
    this.page = clamp(this.page, 0, Math.max(0, pages - 1));
    const first = this.page * perPage;
    const arrow = (way: 'previous' | 'next', icon: Drawing, step: number): Block => {
      const action = (): void => {
        this.page = wrap(this.page + step, pages);
        this.turned();
      };
      return iconButton({ name: `${way}-page`, label: t(`pager.${way}`), icon, action }, 96);
    };
    const place = wide(170, label(t('pager.place', { page: this.page + 1, pages }), 32));
    return {
      shown: Array.from({ length: Math.min(perPage, count - first) }, (_, at) => first + at),
      arrows:
        pages > 1 && row(arrow('previous', ICONS.back, -1), place, arrow('next', mirrored(ICONS.back), 1)),
    };
  }
}

const mirrored = (drawing: Drawing): Drawing => altered(drawing, (context) => context.scale(-1, 1));
