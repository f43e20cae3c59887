import { cardArt } from '../../../../../assets/art/interface.ts';
import { box, grow } from '../../../../engine/render/box.ts';
import type { Level } from '../../../../entities/bricks/levels/level.ts';
import type { Screen } from '../../../shell/navigation.ts';
import type { Needs } from '../../../shell/services.ts';
import { shorten } from '../../../text/format.ts';
import { t } from '../../../text/levels.ts';
import { button, centred, label, picture, type Menu } from '../../../widgets/menu/menu.ts';
import { backButton, heading, notice, saveProblem } from '../../../widgets/widgets.ts';
import { levelWords } from '../level-words.ts';
import { saveOwnSet } from '../library.ts';
import { findSet, levelRequest } from '../playlist.ts';
import { levelThumbnail } from '../views/thumbnail.ts';
import { levelsOf } from '../../../../entities/progress/library.ts';

const PAPER = centred(152, 380, 324);
const THUMBNAIL = grow(PAPER, -30);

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
  const describe = (): Menu => ({
    name: 'shared-level',
    title: levelWords(level).name,
    veiled: 'opaque',
    back: nav.back,
    widgets: [
      ...heading(10, shorten(level.name || t('untitled'), 22), 'pink'),
      label(centred(104, 500, 44), level.author && t('card.by', { author: shorten(level.author, 30) }), 30, {
        colour: 'faded',
      }),
      picture(PAPER, cardArt(PAPER.width, PAPER.height, 'white')),
      picture(THUMBNAIL, levelThumbnail(level, THUMBNAIL.width, THUMBNAIL.height)),
      button(centred(530, 340, 110), { name: 'play', label: t('card.play'), colour: 'green', action: play }),
      button(id ? centred(670, 216, 80) : box(48, 670, 216, 80), {
        name: 'edit',
        label: t('card.edit'),
        colour: 'orange',
        action: edit,
      }),
      ...(id
        ? []
        : [
            button(box(276, 670, 216, 80), {
              name: 'keep',
              label: t('card.keep'),
              colour: 'blue',
              action: keep,
            }),
          ]),
      backButton(nav.back),
      ...notice(news ?? saveProblem(save)),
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
