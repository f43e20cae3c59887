import type { Box } from '../../engine/render/box.ts';
import type { Score } from '../../entities/progress/save.ts';
import { formatNumber } from '../text/format.ts';
import type { KeyList } from '../modes/catalog.ts';
import { element } from '../widgets/element.ts';

/** The desk around the page, with notes of the keys and the records. Plain HTML: it costs a frame nothing. */
export class Desk {
  private readonly keys = element('aside', { className: 'note' });
  private readonly records = element('aside', { className: 'note' });

  constructor(private readonly root: HTMLElement) {
    root.append(...[this.keys, this.records].map((note) => element('div', { className: 'desk-side' }, note)));
  }

  surround(page: Box, isTouch: boolean): void {
    for (const side of ['x', 'y', 'width', 'height'] as const) {
      this.root.style.setProperty(`--page-${side}`, `${page[side]}px`);
    }
    this.root.classList.toggle('touch', isTouch);
  }

  describe(keys: KeyList, title: string, scores: readonly Score[]): void {
    this.keys.replaceChildren(
      element('h2', {}, 'How to play'),
      ...keys.map(([action, ...caps]) => row(action, ...caps.map((cap) => element('kbd', {}, cap)))),
    );
    this.records.replaceChildren(
      element('h2', {}, `Best in ${title}`),
      ...scores.slice(0, 5).map(({ score }, index) => row(`${index + 1}.`, formatNumber(score))),
      ...(scores.length === 0 ? [row('Your first run goes here.')] : []),
    );
  }
}

const row = (label: string, ...rest: (Node | string)[]): HTMLElement =>
  element('p', {}, element('span', {}, label), ...rest);
