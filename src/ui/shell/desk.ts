import { OnDemand } from '../../engine/host/on-demand.ts';
import type { Store } from '../../engine/host/store.ts';
import type { RunNotes } from '../desk/run-notes.ts';
import type { LiveRun } from '../runner/mode-ui.ts';
import type { Box } from '../../engine/render/box.ts';
import { formatNumber } from '../text/format.ts';
import { element } from '../widgets/element.ts';
import { topScores, type Save } from '../../entities/progress/save.ts';
import type { Settings } from '../../entities/progress/settings.ts';
import {
  DEFAULT_MODE,
  LISTINGS,
  listingNameOf,
  RANKED_NAMES,
  scoreTable,
  type ListingName,
} from '../modes/catalog.ts';
import { t } from '../text/common.ts';
import type { Screen } from './navigation.ts';
import type { KeyList } from './scene.ts';

/** In CSS pixels: the least side of the desk that holds a note, and the least that has room for the thumbs below it too. */
const ROOM = { width: 230, heightWithThumbs: 560 };

/** The desk around the page, with notes of the keys, the records and the run. Plain HTML: it costs a frame nothing. */
export class Desk {
  private readonly keys = element('aside', { className: 'note' });
  private readonly records = element('aside', { className: 'note' });
  private readonly runNotes: OnDemand<RunNotes>;
  private hasRoom = false;
  private run: LiveRun | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly save: Store<Save>,
  ) {
    const sideWith = (note: HTMLElement) =>
      root.appendChild(element('div', { className: 'desk-side' }, note));
    const [left, right] = [sideWith(this.keys), sideWith(this.records)];
    this.runNotes = new OnDemand(async () => {
      const notes = new (await import('../desk/run-notes.ts')).RunNotes(left, right, save);
      notes.follow(this.run);
      return notes;
    });
  }

  surround(page: Box, isTouch: boolean): void {
    for (const side of ['x', 'y', 'width', 'height'] as const) {
      this.root.style.setProperty(`--page-${side}`, `${page[side]}px`);
    }
    this.root.classList.toggle('touch', isTouch);
    this.hasRoom = page.x > ROOM.width && (!isTouch || page.height > ROOM.heightWithThumbs);
  }

  /** The code of a run's notes is fetched only once there is a run, and room for them. */
  follow(run: LiveRun | undefined): void {
    this.run = this.hasRoom ? run : undefined;
    (this.run ? this.runNotes.want() : this.runNotes.value)?.follow(this.run);
  }

  /** `ownKeys` are a scene's, in place of its mode's. A run shows the table of its own speed. */
  describe(
    topic: Screen['topic'] = { mode: DEFAULT_MODE },
    ownKeys: KeyList | undefined,
    settings: Settings,
  ): void {
    // Unseen notes would cost a phone time at every menu and save.
    if (!this.hasRoom) return;
    const keys = ownKeys ?? LISTINGS[listingNameOf({ mode: topic.mode })].keys(settings.keys, topic.start);
    rewrite(
      this.keys,
      element('h2', {}, t('desk.keys')),
      ...keys.map(([action, ...caps]) => row(action, ...caps.map((cap) => element('kbd', {}, cap)))),
    );
    this.showRecords(listingNameOf(topic), topic.isSlow ?? settings.isSlow, topic.rules);
  }

  /** A mode that keeps no scores has no such note. */
  private showRecords(name: ListingName, isSlow: boolean, rules?: number): void {
    if (this.records.toggleAttribute('hidden', !RANKED_NAMES.includes(name))) return;
    const { table, title } = scoreTable(name, isSlow, rules);
    const scores = topScores(this.save.value, table);
    rewrite(
      this.records,
      element('h2', {}, t('desk.best', { title })),
      ...scores.slice(0, 5).map(({ score }, index) => row(`${index + 1}.`, formatNumber(score))),
      ...(scores.length === 0 ? [row(t('desk.empty'))] : []),
    );
  }
}

/** A note that says the same is left alone. */
function rewrite(note: HTMLElement, ...lines: HTMLElement[]): void {
  const isSame =
    note.children.length === lines.length &&
    lines.every((line, at) => line.isEqualNode(note.children.item(at)));
  if (!isSame) note.replaceChildren(...lines);
}

const row = (label: string, ...rest: (Node | string)[]): HTMLElement =>
  element('p', {}, element('span', {}, label), ...rest);
