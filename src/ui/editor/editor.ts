import { MAX_DRAFT_LEVELS } from '../../entities/bricks/editor/draft-set.ts';
import type { Opening, Screen } from '../shell/navigation.ts';
import type { Needs } from '../shell/services.ts';
import { refusal } from '../widgets/message-menu.ts';
import type { Editor } from './context.ts';
import { EditorScene, type EditorSceneNeeds } from './editor-scene.ts';
import { openPicture } from './picture-menu.ts';
import { t } from './text.ts';
import { toolbar } from './toolbar.ts';
import { unsavedMenu } from './unsaved-menu.ts';
import { fitsAFile, Workshop, type Start } from './workshop.ts';

type EditorNeeds = EditorSceneNeeds & Needs<'stores' | 'environment' | 'together'>;

/** Opens the editor on `start`, or else on the draft as it was left. A `picture` is offered for the open level. */
export function openEditor(needs: EditorNeeds, start?: Start, picture?: File): Opening {
  if (start && (start.levels.length > MAX_DRAFT_LEVELS || !fitsAFile(start)))
    return refusal(needs.nav, start.name ?? '', t('set.refused', { most: MAX_DRAFT_LEVELS }));
  return () => editorScreen(needs, start, picture);
}

function editorScreen(needs: EditorNeeds, start?: Start, picture?: File): Screen {
  const { nav, input, stores } = needs;
  const lifetime = new AbortController();
  const workshop = new Workshop(needs, lifetime.signal);
  const takePicture = (file: File): void => void openPicture(editor, file);
  const scene = new EditorScene(needs, workshop, takePicture, lifetime.signal);
  const resume = (): void => {
    workshop.tools.isOnGrid = false;
    if (nav.top === screen) nav.refresh();
    else nav.back();
  };
  const editor: Editor = { nav, input, stores, together: needs.together, workshop, resume };
  if (start && !(workshop.isEditing(start) && workshop.hasUnsavedWork)) workshop.askToBegin(start);
  // Once the screen is in the stack, so that the picture's menu lies over it.
  if (picture) queueMicrotask(() => takePicture(picture));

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
