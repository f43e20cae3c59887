import type { Opening, Screen } from '../shell/navigation.ts';
import type { Needs } from '../shell/services.ts';
import type { Editor } from './context.ts';
import { EditorScene, type EditorSceneNeeds } from './editor-scene.ts';
import { toolbar } from './toolbar.ts';
import { unsavedMenu } from './unsaved-menu.ts';
import { Workshop, type Start } from './workshop.ts';

type EditorNeeds = EditorSceneNeeds & Needs<'stores' | 'environment'>;

/** Opens the editor on `start`, or else on the draft as it was left. */
export const openEditor =
  (needs: EditorNeeds, start?: Start): Opening =>
  () =>
    editorScreen(needs, start);

function editorScreen(needs: EditorNeeds, start?: Start): Screen {
  const { nav, input } = needs;
  const lifetime = new AbortController();
  const workshop = new Workshop(needs, lifetime.signal);
  const scene = new EditorScene(needs, workshop, lifetime.signal);
  const resume = (): void => {
    workshop.tools.isOnGrid = false;
    if (nav.top === screen) nav.refresh();
    else nav.back();
  };
  const editor: Editor = { nav, input, workshop, resume };
  if (start && !(workshop.isEditing(start) && workshop.hasUnsavedWork)) workshop.askToBegin(start);

  const screen: Screen = {
    scene,
    topic: { mode: 'bricks' },
    menu: () => (workshop.waiting ? unsavedMenu(editor, workshop.waiting) : toolbar(editor)),
    remembered: () => ({ to: 'editor' }),
    takeBack: () => workshop.keepEditing(),
    dispose: () => lifetime.abort(),
  };
  return screen;
}
