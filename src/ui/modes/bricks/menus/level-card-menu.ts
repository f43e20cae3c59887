import type { Level } from '../../../../entities/bricks/levels/level.ts';
import { levelsOf } from '../../../../entities/progress/library.ts';
import type { Screen } from '../../../shell/navigation.ts';
import type { Needs } from '../../../shell/services.ts';
import { shorten } from '../../../text/format.ts';
import { t } from '../../../text/levels.ts';
import { buttonRow, mainButton } from '../../../widgets/buttons.ts';
import { column } from '../../../widgets/layout/blocks.ts';
import type { Menu } from '../../../widgets/menu/menu.ts';
import { notice, pageMenu, remark, saveProblem } from '../../../widgets/widgets.ts';
import { levelWords } from '../level-words.ts';
import { saveOwnSet } from '../library.ts';
import { findSet, levelRequest } from '../playlist.ts';
import { levelCard } from './level-picture.ts';

/** One level by itself: from a link or, with an `id`, from the library. */
export function levelCardScreen(
  needs: Needs<'nav' | 'save' | 'stores' | 'environment'>,
  level: Level,
  id?: string,
): Screen {
  const { nav, save } = needs;
  let news: string | undefined;
  const play = (): void => nav.go({ to: 'run', request: levelRequest(level) });
  let start = { levels: [level] as readonly Level[], name: '' };
  const edit = (): void => nav.go({ to: 'editor', start: { ...start, id } });
  const keep = (): void => {
    const kept = saveOwnSet(needs, { name: '', levels: [level] });
    id = kept.id;
    news = kept.problem ?? t('card.kept');
    nav.refresh();
  };
  const describe = (): Menu =>
    pageMenu({
      name: 'shared-level',
      title: levelWords(level).name,
      heading: shorten(level.name || t('untitled'), 22),
      colour: 'pink',
      back: nav.back,
      body: [
        column(
          remark(level.author && t('card.by', { author: shorten(level.author, 30) }), 30),
          levelCard(level),
        ),
        mainButton({ name: 'play', label: t('card.play'), action: play }),
      ],
      foot: [
        notice(news ?? saveProblem(save)),
        buttonRow(80, [
          { name: 'edit', label: t('card.edit'), colour: 'orange', action: edit },
          !id && { name: 'keep', label: t('card.keep'), colour: 'blue', action: keep },
        ]),
      ],
    });
  return {
    menu() {
      // The editor may have changed it since.
      const set = id === undefined ? undefined : findSet(needs.stores, id);
      if (set) start = { levels: levelsOf(set), name: set.levelCount > 1 ? set.name : '' };
      level = start.levels[0] ?? level;
      return describe();
    },
  };
}
