import { guardianPortrait } from '../../../assets/art/breakthrough/guardians.ts';
import { EDITOR_ICONS } from '../../../assets/art/editor.ts';
import { GUARDIAN_NAMES, type GuardianName } from '../../entities/balls/kinds.ts';
import { button } from '../widgets/buttons.ts';
import { column, grid, high, wide } from '../widgets/layout/blocks.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import { remark } from '../widgets/widgets.ts';
import type { Editor } from './context.ts';
import { editorPage } from './page.ts';
import { t } from './text.ts';
import { keyButton } from './tiles.ts';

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
  const portraits = GUARDIAN_NAMES.map((name) =>
    keyButton({
      name,
      caption: t(`guardian.${name}`),
      picture: guardianPortrait(name),
      isOn: name === level.guardian,
      action: choose(name),
    }),
  );
  return editorPage('guardian', t('guardian'), resume, [
    column(grid(3, portraits).map((line) => high(166, line))),
    remark(t('guardian.help'), 30),
    wide(340, button({ name: 'none', label: t('guardian.none'), icon: EDITOR_ICONS.none, action: choose() })),
  ]);
}
