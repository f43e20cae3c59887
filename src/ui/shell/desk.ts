import type { Box } from '../../engine/render/box.ts';
import { formatNumber } from '../text/format.ts';
import { element } from '../widgets/element.ts';
import { topScores, type Save } from '../../entities/progress/save.ts';
import type { Settings } from '../../entities/progress/settings.ts';
import { DEFAULT_MODE, LISTINGS, listingNameOf, RANKED_NAMES, scoreTable } from '../modes/catalog.ts';
import { t } from '../text/common.ts';
import type { Screen } from './navigation.ts';
import type { KeyList } from './scene.ts';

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

  /** `ownKeys` are a scene's, in place of its mode's. A run shows the table of its own speed. */
  describe(
    topic: Screen['topic'] = { mode: DEFAULT_MODE },
    ownKeys: KeyList | undefined,
    save: Save,
    settings: Settings,
  ): void {
    const name = listingNameOf(topic);
    const keys = ownKeys ?? LISTINGS[listingNameOf({ mode: topic.mode })].keys(settings.keys, topic.start);
    const ranked = RANKED_NAMES.includes(name) ? name : DEFAULT_MODE;
    const { isSlow = settings.isSlow } = topic;
    const { table, title } = scoreTable(ranked, isSlow, topic.rules);
    const scores = topScores(save, table);
    this.keys.replaceChildren(
      element('h2', {}, t('desk.keys')),
      ...keys.map(([action, ...caps]) => row(action, ...caps.map((cap) => element('kbd', {}, cap)))),
    );
    this.records.replaceChildren(
      element('h2', {}, t('desk.best', { title })),
      ...scores.slice(0, 5).map(({ score }, index) => row(`${index + 1}.`, formatNumber(score))),
      ...(scores.length === 0 ? [row(t('desk.empty'))] : []),
    );
  }
}

const row = (label: string, ...rest: (Node | string)[]): HTMLElement =>
  element('p', {}, element('span', {}, label), ...rest);
