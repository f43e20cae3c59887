import { EDITOR_ICONS, tileArt, trayArt } from '../../../assets/art/editor.ts';
import { box } from '../../engine/render/box.ts';
import { FOLD, MIN_TARGET } from '../layout.ts';
import { button, picture, type Menu, type Widget } from '../widgets/menu/menu.ts';
import { backButton, heading } from '../widgets/widgets.ts';
import type { Editor } from './context.ts';
import { PALETTES } from './swatches.ts';
import { t } from './text.ts';
import { slot, swatchButton } from './tiles.ts';

const TRAY = box(4, 524, 534, 258);
const TABS = box(8, TRAY.y, 524, MIN_TARGET);
const SWATCHES = box(12, TRAY.y + MIN_TARGET + 4, 518, 180);
const ACROSS = 4;

/** The palettes' tabs, and the swatches of the open one. `press` wraps a change so that it redraws the menu. */
export function tray(editor: Editor, press: (change: () => void) => () => void): Widget[] {
  const { tools } = editor.workshop;
  const { palette } = tools;
  const open = PALETTES.findIndex((other) => other === palette);
  const swatches = [...tools.atHand, ...(palette.remover ? [palette.remover] : [])];
  const place = (index: number) => slot(SWATCHES, ACROSS, 2, index);
  const more = {
    name: 'more',
    title: () => t('palette.all', { palette: palette.name }),
    picture: EDITOR_ICONS.more,
  };
  const showAll = (): void => editor.nav.open(() => paletteMenu(editor));

  return [
    picture(TRAY, trayArt(TRAY.width, TRAY.height, { count: PALETTES.length, open, height: TABS.height })),
    ...swatches.map((swatch, index) => {
      const choose = press(() => tools.choose(swatch));
      return swatchButton(place(index), swatch, swatch.name === tools.swatch?.name, choose);
    }),
    ...(palette.favourites ? [swatchButton(place(swatches.length), more, false, showAll)] : []),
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

const UPPER_SWATCHES = box(6, 108, 528, 372);
const LOWER_SWATCHES = box(6, FOLD + 6, 528, 372);
const ROWS_A_HALF = 4;

/** The whole of a palette that is too long for the tray. */
function paletteMenu({ workshop, resume }: Editor): Menu {
  const { tools } = workshop;
  const { name, swatches } = tools.palette;
  const title = t('palette.all', { palette: name });
  const inAHalf = ACROSS * ROWS_A_HALF;
  return {
    name: 'editor-palette',
    title,
    veiled: 'opaque',
    back: resume,
    widgets: [
      backButton(resume),
      ...heading(10, title),
      ...swatches.map((swatch, index) => {
        const place = slot(
          index < inAHalf ? UPPER_SWATCHES : LOWER_SWATCHES,
          ACROSS,
          ROWS_A_HALF,
          index % inAHalf,
        );
        return swatchButton(place, swatch, swatch.name === tools.swatch?.name, () => {
          tools.choose(swatch);
          workshop.news = undefined;
          resume();
        });
      }),
    ],
  };
}
