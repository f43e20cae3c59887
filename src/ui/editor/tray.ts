import { EDITOR_ICONS, tileArt, trayArt } from '../../../assets/art/editor.ts';
import { box } from '../../engine/render/box.ts';
import { FOLD, MIN_TARGET } from '../layout.ts';
import { button, picture, type Menu, type Widget } from '../widgets/menu/menu.ts';
import type { Editor, Press } from './context.ts';
import { guardianMenu, guardianSwatch } from './guardian-menu.ts';
import { inspector } from './inspector.ts';
import { editorPage } from './page.ts';
import { PALETTES } from './swatches.ts';
import { t } from './text.ts';
import { slot, swatchButton } from './tiles.ts';

const TRAY = box(4, 524, 534, 258);
const TABS = box(8, TRAY.y, 524, MIN_TARGET);
const SWATCHES = box(12, TRAY.y + MIN_TARGET + 4, 518, 180);
const ACROSS = 4;

/** The palettes' tabs, over the swatches of the open one or the dials of the chosen thing. */
export function tray(editor: Editor, press: Press): Widget[] {
  const { tools, chosen } = editor.workshop;
  const open = chosen ? undefined : PALETTES.findIndex((other) => other === tools.palette);
  return [
    picture(TRAY, trayArt(TRAY.width, TRAY.height, { count: PALETTES.length, open, height: TABS.height })),
    ...(chosen ? inspector(SWATCHES, editor.workshop, chosen, press) : swatchButtons(editor, press)),
    ...PALETTES.map((other, index) => {
      const tab = slot(TABS, PALETTES.length, 1, index);
      const title = t(`palette.${other.name}`);
      return button(tab, {
        name: other.name,
        label: title,
        face: tileArt(tab.width, tab.height, { caption: title }),
        action: press(() => tools.open(other)),
      });
    }),
  ];
}

function swatchButtons(editor: Editor, press: Press): Widget[] {
  const { nav, workshop } = editor;
  const { tools } = workshop;
  const { palette } = tools;
  const swatches = [...tools.atHand, ...(palette.remover ? [palette.remover] : [])];
  const place = (index: number) => slot(SWATCHES, ACROSS, 2, index);
  const buttons = swatches.map((swatch, index) => {
    const isChosen = tools.usesSwatch && swatch.name === tools.swatch.name;
    return swatchButton(
      place(index),
      swatch,
      isChosen,
      press(() => tools.choose(swatch)),
    );
  });
  const leadOn = (swatch: Parameters<typeof swatchButton>[1], menu: (editor: Editor) => Menu): number =>
    buttons.push(swatchButton(place(swatches.length), swatch, false, () => nav.open(() => menu(editor))));
  const title = (): string => t('palette.all', { palette: palette.name });
  if (palette.favourites) leadOn({ name: 'more', title, picture: EDITOR_ICONS.more }, paletteMenu);
  if (palette.name === 'devices') leadOn(guardianSwatch(workshop.draft.level.guardian), guardianMenu);
  return buttons;
}

const UPPER_SWATCHES = box(6, 108, 528, 372);
const LOWER_SWATCHES = box(6, FOLD + 6, 528, 372);
const ROWS_A_HALF = 4;

/** The whole of a palette that is too long for the tray. */
function paletteMenu({ workshop, resume }: Editor): Menu {
  const { tools } = workshop;
  const { name, swatches } = tools.palette;
  const title = t('palette.all', { palette: name });
  const inAHalf = ACROSS * ROWS_A_HALF;
  const buttons = swatches.map((swatch, index) => {
    const half = index < inAHalf ? UPPER_SWATCHES : LOWER_SWATCHES;
    return swatchButton(
      slot(half, ACROSS, ROWS_A_HALF, index % inAHalf),
      swatch,
      swatch.name === tools.swatch.name,
      () => {
        tools.choose(swatch);
        workshop.news = undefined;
        resume();
      },
    );
  });
  return editorPage('palette', title, resume, buttons);
}
