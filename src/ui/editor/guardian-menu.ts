import { guardianPortrait } from '../../../assets/art/breakthrough/guardians.ts';
import { EDITOR_ICONS } from '../../../assets/art/editor.ts';
import { box } from '../../engine/render/box.ts';
import { GUARDIAN_NAMES, type GuardianName } from '../../entities/balls/kinds.ts';
import { button, centred, label, type Menu } from '../widgets/menu/menu.ts';
import type { Editor } from './context.ts';
import { editorPage } from './page.ts';
import { t } from './text.ts';
import { keyButton, slot } from './tiles.ts';

const PORTRAITS = box(12, 150, 518, 324);

export const guardianSwatch = (guardian: GuardianName = GUARDIAN_NAMES[0]) => ({
  name: 'guardian',
  title: () => t('guardian'),
  picture: guardianPortrait(guardian),
});

export function guardianMenu({ workshop, resume }: Editor): Menu {
  const { level } = workshop.draft;
  const choose = (guardian?: GuardianName) => (): void => {
    if (guardian !== level.guardian) workshop.apply({ level: { ...level, guardian } });
    resume();
  };
  return editorPage('guardian', t('guardian'), resume, [
    ...GUARDIAN_NAMES.map((name, index) =>
      keyButton(slot(PORTRAITS, 3, 2, index), {
        name,
        caption: t(`guardian.${name}`),
        picture: guardianPortrait(name),
        isOn: name === level.guardian,
        action: choose(name),
      }),
    ),
    label(centred(500, 460, 130), t('guardian.help'), 30, { colour: 'faded' }),
    button(centred(660, 340, 84), {
      name: 'none',
      label: t('guardian.none'),
      icon: EDITOR_ICONS.none,
      action: choose(),
    }),
  ]);
}
