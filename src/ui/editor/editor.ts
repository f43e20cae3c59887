import type { App } from '../shell/app.ts';
import type { Editor } from './context.ts';
import { EditorScene } from './editor-scene.ts';
import { toolbar } from './toolbar.ts';
import { beginWithCare } from './unsaved-menu.ts';
import { Workshop, type Start } from './workshop.ts';

let kept: Workshop | undefined;

/** Opens the editor on `start`, or else on the draft as it was left. */
export function openEditor(app: App, start?: Start): void {
  const workshop = (kept ??= new Workshop());
  const editor: Editor = {
    app,
    workshop,
    resume() {
      workshop.tools.isOnGrid = false;
      if (!(app.scene instanceof EditorScene)) app.show(new EditorScene(app, workshop), 'bricks');
      app.menus.open(() => toolbar(editor));
    },
  };
  workshop.news = undefined;
  editor.resume();
  const isAlreadyOpen = start && workshop.isEditing(start) && workshop.hasUnsavedWork;
  if (start && !isAlreadyOpen) beginWithCare(editor, start);
}
