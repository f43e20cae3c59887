import { EDITOR_ICONS, trayArt } from '../../../assets/art/editor.ts';
import { MIN_TARGET } from '../layout.ts';
import { pressable } from '../widgets/buttons.ts';
import { backed, equalCells, grid, high, padded, unzoomed, type Block } from '../widgets/layout/blocks.ts';
import { label } from '../widgets/layout/label.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import type { Editor, Press } from './context.ts';
import { guardianMenu, guardianSwatch } from './guardian-menu.ts';
import { inspector } from './inspector.ts';
import { editorPage } from './page.ts';
import { PALETTES } from './swatches.ts';
import { t } from './text.ts';
import { swatchButton } from './tiles.ts';

const ACROSS = 4;

/** The palettes' tabs, over the swatches of the open one or the dials of the chosen thing. */
export function tray(editor: Editor, press: Press): Block {
  const { tools, chosen } = editor.workshop;
  const open = chosen ? undefined : PALETTES.findIndex((other) => other === tools.palette);
  const tabs = PALETTES.map((other) => {
    const choice = {
      name: other.name,
      label: t(`palette.${other.name}`),
      action: press(() => tools.open(other)),
    };
    return pressable(choice, unzoomed(padded([9, 17, 0], label(choice.label, 21))));
  });
  const held = chosen
    ? inspector(editor.workshop, chosen, press)
    : grid(ACROSS, swatchButtons(editor, press));
  return backed(
    (...size) => trayArt(...size, { count: PALETTES.length, open, height: MIN_TARGET }),
    padded([4, 0, 8], equalCells(tabs), high(180, padded([4, 4, 0], held))),
  );
}

function swatchButtons(editor: Editor, press: Press): Block[] {
  const { nav, workshop } = editor;
  const { tools } = workshop;
  const { palette } = tools;
  const swatches = [...tools.atHand, ...(palette.remover ? [palette.remover] : [])];
  const buttons = swatches.map((swatch) => {
    const isChosen = tools.usesSwatch && swatch.name === tools.swatch.name;
    return swatchButton(
      swatch,
      isChosen,
      press(() => tools.choose(swatch)),
    );
  });
  const leadOn = (swatch: Parameters<typeof swatchButton>[0], menu: (editor: Editor) => Menu): number =>
    buttons.push(swatchButton(swatch, false, () => nav.open(() => menu(editor))));
  const title = (): string => t('palette.all', { palette: palette.name });
  if (palette.favourites) leadOn({ name: 'more', title, picture: EDITOR_ICONS.more }, paletteMenu);
  if (palette.name === 'devices') leadOn(guardianSwatch(workshop.draft.level.guardian), guardianMenu);
  return buttons;
}

/** The whole of a palette that is too long for the tray. */
function paletteMenu({ workshop, resume }: Editor): Menu {
  const { tools } = workshop;
  const { name, swatches } = tools.palette;
  const title = t('palette.all', { palette: name });
  const buttons = swatches.map((swatch) =>
    swatchButton(swatch, swatch.name === tools.swatch.name, () => {
      tools.choose(swatch);
      workshop.news = undefined;
      resume();
    }),
  );
  return editorPage('palette', title, resume, [grid(ACROSS, buttons)]);
}
