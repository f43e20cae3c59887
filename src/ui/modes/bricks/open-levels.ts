import { Refusal } from '../../../engine/sim/problem.ts';
import { levelFromLink } from '../../../entities/bricks/levels/level-link.ts';
import { FILE_TOO_LARGE } from '../../../entities/bricks/levels/problem.ts';
import { MAX_FILE_BYTES, readLevels } from '../../../entities/bricks/levels/read-level-set.ts';
import { shelve, withSet } from '../../../entities/progress/library.ts';
import type { App } from '../../shell/app.ts';
import { explain, wordProblem } from '../../text/explain.ts';
import { countOf } from '../../text/format.ts';
import { showLibrary, showSet } from './menus/library-menu.ts';
import { showLevelCard } from './menus/level-card-menu.ts';
import { messageMenu, type Message } from '../../widgets/message-menu.ts';
import { library } from './library.ts';

/** A file with faults joins the library only once the player has seen them. */
export async function openLevelFile(app: App, file: File): Promise<void> {
  const tell = (news: Pick<Message, 'title' | 'lines' | 'offer'>): void =>
    app.showMenu(() => messageMenu({ ...news, subject: file.name, back: () => showLibrary(app) }), 'bricks');
  try {
    if (file.size > MAX_FILE_BYTES) throw new Refusal(FILE_TOO_LARGE);
    const text = await file.text();
    const { levels, warnings, name } = readLevels(text);
    const keep = (): void => {
      const set = shelve(text, name || file.name.replace(/(?<=.)\.(json|txt)$/i, ''), levels.length);
      library.update((sets) => withSet(sets, set));
      showSet(app, set);
    };
    const offer = { name: 'keep', label: `Open ${countOf(levels.length, 'level')}`, action: keep };
    if (warnings.length === 0) keep();
    else tell({ title: countOf(warnings.length, 'warning'), lines: warnings.map(wordProblem), offer });
  } catch (error) {
    tell({ title: "Can't open it", lines: [explain(error)] });
  }
}

export function openLevelLink(app: App, text: string): void {
  const back = (): void => app.showStart();
  try {
    showLevelCard(app, { level: levelFromLink(text), back });
  } catch (error) {
    const message = { title: "Can't open it", subject: 'A link to a level', lines: [explain(error)] };
    app.showMenu(() => messageMenu({ ...message, back }));
  }
}
