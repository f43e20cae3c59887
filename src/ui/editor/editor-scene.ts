import { prefersReducedMotion } from '../../engine/host/motion.ts';
import type { Layout, Sheet } from '../layout.ts';
import type { NamedControl, PageScene } from '../shell/scene.ts';
import type { Needs } from '../shell/services.ts';
import { BoardPointers } from './board-pointers.ts';
import { BoardView } from './board-view.ts';
import { editorAtlas } from './editor-atlas.ts';
import { cursorPoint } from './grid-keys.ts';
import { t } from './text.ts';
import type { Workshop } from './workshop.ts';

export type EditorSceneNeeds = Needs<'stage' | 'input' | 'display' | 'nav'>;

/** The page under the editor's menus: it shows the draft, and takes the presses on it. */
export class EditorScene implements PageScene {
  readonly name = 'editor';
  readonly keys = [
    [t('keys.paint'), t('keys.drag')],
    [t('tool.erase'), t('keys.right-click')],
    [t('zoom'), t('keys.wheel')],
    [t('undo'), t('keys.ctrl'), 'Z'],
    [t('keys.grid'), 'G'],
  ] as const;
  readonly atlas = editorAtlas();
  private readonly view: BoardView;
  private readonly pointers: BoardPointers;
  /** Of the preview, while it runs. */
  private seconds: number | undefined;

  constructor(
    private readonly needs: EditorSceneNeeds,
    private readonly workshop: Workshop,
    readonly takePicture: (file: File) => void,
    signal: AbortSignal,
  ) {
    this.view = new BoardView(needs.stage, this.atlas.frames, workshop);
    this.pointers = new BoardPointers(needs, workshop, () => this.isInFront, signal);
    // A phone moves a touch to the nearest thing that takes clicks, and so would give the top row's to the keys above it.
    needs.stage.engine
      .getRenderingCanvas()
      ?.addEventListener('click', (event) => event.preventDefault(), { signal });
    window.addEventListener('keydown', (event) => this.onShortcut(event), { signal });
  }

  /** The level's motion plays while a thing is chosen. It stops under the hand, so that what is dragged stays put. */
  get activity(): PageScene['activity'] {
    const { chosen, hand } = this.workshop;
    return chosen && !hand.isDown && !prefersReducedMotion() ? 'moving' : 'still';
  }

  arrange({ menu }: Layout): Sheet {
    return menu;
  }

  frame(elapsedMs: number): void {
    const { workshop, pointers } = this;
    pointers.settle();
    this.seconds = this.activity === 'moving' ? (this.seconds ?? 0) + elapsedMs / 1000 : undefined;
    const pointed = workshop.tools.isOnGrid ? cursorPoint(workshop) : pointers.pointed;
    this.view.draw(this.needs.display.layout.menu, pointed, this.seconds);
  }

  controls(): NamedControl[] {
    return [];
  }

  hide(): void {
    this.pointers.finish();
  }

  /** Whether no menu but the toolbar is open. */
  private get isInFront(): boolean {
    return this.needs.nav.menu?.name === this.name;
  }

  private onShortcut(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!this.isInFront || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    this.workshop.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    this.needs.nav.refresh();
  }
}
