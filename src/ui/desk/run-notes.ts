import './run-notes.css';
import type { Store } from '../../engine/host/store.ts';
import type { Save } from '../../entities/progress/save.ts';
import type { Aim, Held, LiveRun } from '../runner/mode-ui.ts';
import { describeMission, runMissions } from '../screens/progress/mission-rows.ts';
import { element } from '../widgets/element.ts';
import { AimLine } from './aim-line.ts';
import { nextMark } from './next-mark.ts';
import { sticker } from './sticker.ts';
import { t } from './text.ts';

const GLANCE_MS = 500;
/** Earlier picks are shown as pictures alone. */
const MOST_TOLD = 4;

class Note {
  protected readonly list = element('ul', {});
  private readonly heading = element('h2', {});
  readonly root = element('aside', { className: 'note run', hidden: true }, this.heading, this.list);

  constructor(private readonly name: 'build' | 'missions' | 'mark') {
    this.root.classList.add(name);
  }

  /** A note with nothing to tell is taken away. */
  protected head(isEmpty: boolean): void {
    if (isEmpty !== this.root.hidden) this.root.hidden = isEmpty;
    if (t(this.name) !== this.heading.textContent) this.heading.textContent = t(this.name);
  }
}

class AimsNote extends Note {
  private lines: AimLine[] = [];

  show(aims: readonly Aim[]): void {
    this.head(aims.length === 0);
    if (aims.length !== this.lines.length) {
      this.lines = aims.map(() => new AimLine());
      this.list.replaceChildren(...this.lines.map(({ root }) => root));
    }
    aims.forEach((aim, index) => this.lines[index]?.show(aim));
  }
}

class BuildNote extends Note {
  private titles = '';

  show(build: readonly Held[]): void {
    this.head(build.length === 0);
    const titles = build.map(({ title }) => title).join();
    if (titles === this.titles) return;
    this.titles = titles;
    const told = build
      .slice(0, MOST_TOLD)
      .map(({ art, title, help }) =>
        element(
          'li',
          {},
          element('span', {}, sticker(art)),
          element('span', {}, title),
          element('small', {}, help),
        ),
      );
    const earlier = build
      .slice(MOST_TOLD)
      .map(({ art, title }) => Object.assign(sticker(art), { role: 'img', ariaLabel: title }));
    this.list.replaceChildren(
      ...told,
      ...(earlier.length > 0 ? [element('li', { className: 'earlier' }, ...earlier)] : []),
    );
  }
}

/** The notes of the run in hand: its build on the desk's left, and its next mark and missions on the right. */
export class RunNotes {
  private readonly build = new BuildNote('build');
  private readonly mark = new AimsNote('mark');
  private readonly missions = new AimsNote('missions');
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    left: HTMLElement,
    right: HTMLElement,
    private readonly save: Store<Save>,
  ) {
    left.prepend(this.build.root);
    right.prepend(this.mark.root, this.missions.root);
  }

  /** Keeps an eye on `run`, between frames. Without one, the notes are taken away. */
  follow(run: LiveRun | undefined): void {
    clearInterval(this.timer);
    if (run) this.timer = setInterval(() => this.glanceAt(run), GLANCE_MS);
    this.glanceAt(run);
  }

  private glanceAt(run: LiveRun | undefined): void {
    const save = this.save.value;
    const mark = run && nextMark(run, save);
    this.build.show(run?.ui.build?.(run.session.game) ?? []);
    this.mark.show(mark ? [mark] : []);
    this.missions.show(run ? runMissions(save, run.session).map(describeMission) : []);
  }
}
