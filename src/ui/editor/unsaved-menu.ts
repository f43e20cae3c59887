import { EDITOR_ICONS } from '../../../assets/art/editor.ts';
import { ICONS } from '../../../assets/art/interface.ts';
import { levelThumbnail } from '../modes/bricks/views/thumbnail.ts';
import { button, centred, label, picture, type Menu } from '../widgets/menu/menu.ts';
import { heading, notice } from '../widgets/widgets.ts';
import type { Editor } from './context.ts';
import { t } from './text.ts';
import type { Start } from './workshop.ts';

const THUMBNAIL = centred(150, 300, 300);

export function unsavedMenu({ nav, workshop }: Editor, start: Start): Menu {
  const begin = (): void => {
    workshop.begin(start);
    nav.refresh();
  };
  const resume = (): void => {
    workshop.keepEditing();
    nav.refresh();
  };
  const { level, news } = workshop;
  const saveFirst = (): void => {
    if (workshop.save()) begin();
    else nav.refresh();
  };
  // Throwing away lies clear of the Edit and New buttons that lead here.
  const [savePlace, keepPlace, discardPlace] = [
    centred(574, 380, 84),
    centred(664, 380, 86),
    centred(754, 380, 70),
  ];
  return {
    name: 'editor-unsaved',
    title: t('unsaved'),
    veiled: 'opaque',
    back: resume,
    widgets: [
      ...heading(30, t('unsaved'), 'pink'),
      picture(THUMBNAIL, levelThumbnail(level, THUMBNAIL.width, THUMBNAIL.height)),
      label(centred(490, 460, 80), t('unsaved.ask'), 30),
      button(savePlace, {
        name: 'save',
        label: t('unsaved.save'),
        colour: 'green',
        icon: EDITOR_ICONS.save,
        action: saveFirst,
      }),
      button(keepPlace, { name: 'back', label: t('unsaved.keep'), icon: ICONS.back, action: resume }),
      button(discardPlace, {
        name: 'discard',
        label: t('unsaved.discard'),
        icon: EDITOR_ICONS.clear,
        action: begin,
      }),
      ...(news?.isProblem ? notice(news.text) : []),
    ],
  };
}
