import type { Colour } from '../../../assets/art/palette.ts';
import type { Menu, Widget } from '../widgets/menu/menu.ts';
import { backButton, heading } from '../widgets/widgets.ts';

/** One of the editor's menus, on a sheet of its own with a heading and a way back. */
export const editorPage = (
  name: string,
  title: string,
  back: () => void,
  widgets: readonly Widget[],
  colour?: Colour,
): Menu => ({
  name: `editor-${name}`,
  title,
  veiled: 'opaque',
  back,
  widgets: [backButton(back), ...heading(10, title, colour), ...widgets],
});
