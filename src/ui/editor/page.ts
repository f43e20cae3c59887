import type { Content } from '../widgets/layout/blocks.ts';
import type { Menu } from '../widgets/menu/menu.ts';
import { pageMenu } from '../widgets/widgets.ts';

/** One of the editor's menus, on a sheet of its own with a heading and a way back. */
export const editorPage = (
  name: string,
  title: string,
  back: () => void,
  body: Menu['body'],
  foot?: Content,
): Menu => pageMenu({ name: `editor-${name}`, title, focus: 'back', back, body, foot });
