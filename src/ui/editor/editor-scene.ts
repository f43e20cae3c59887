import type { Press } from '../../engine/host/input/pointers.ts';
import type { Vec } from '../../engine/sim/vec.ts';
import { ERASER } from '../../entities/bricks/editor/brush.ts';
import { isInside, type Cell } from '../../entities/bricks/editor/edits.ts';
import type { Needs } from '../shell/services.ts';
import type { Layout, Sheet } from '../layout.ts';
import type { NamedControl, PageScene } from '../shell/scene.ts';
import { bricksAtlas } from '../modes/bricks/views/bricks-atlas.ts';
import { boardFor, cellAt } from './board.ts';
import { BoardView } from './board-view.ts';
import { t } from './text.ts';
import type { Workshop } from './workshop.ts';

export type EditorSceneNeeds = Needs<'stage' | 'input' | 'display' | 'nav'>;

const RIGHT_BUTTON = 2;

/** The page under the editor's menus: it shows the draft, and turns presses into strokes. */
export class EditorScene implements PageScene {
  readonly name = 'editor';
  readonly keys = [
    [t('keys.paint'), t('keys.drag')],
    [t('erase'), t('keys.right-click')],
    [t('undo'), t('keys.ctrl'), 'Z'],
    [t('keys.grid'), 'G'],
  ] as const;
  readonly activity = 'still';
  readonly atlas = bricksAtlas();
  private readonly view: BoardView;
  /** The one press that is painting. Other fingers are ignored. */
  private painter: Press | undefined;

  constructor(
    private readonly needs: EditorSceneNeeds,
    private readonly workshop: Workshop,
    signal: AbortSignal,
  ) {
    this.view = new BoardView(needs.stage, this.atlas.frames);
    const { pointers } = needs.input;
    pointers.began.listen((press) => this.beginStroke(press), signal);
    pointers.dragged.listen(({ press }) => {
      if (press === this.painter) workshop.draft.extendStroke(this.cellUnder(press.at));
    }, signal);
    pointers.released.listen(() => this.settleStroke(), signal);
    window.addEventListener('keydown', (event) => this.onShortcut(event), { signal });
  }

  arrange({ menu }: Layout): Sheet {
    return menu;
  }

  frame(): void {
    // A press that the browser cancels sends no release.
    this.settleStroke();
    const { device, pointers } = this.needs.input;
    const mouse = device === 'keyboard' && this.isInFront ? pointers.mouse : undefined;
    const pointer = this.painter?.at ?? mouse;
    const { isOnGrid, cursor } = this.workshop.tools;
    const pointed = isOnGrid ? cursor : pointer && this.cellUnder(pointer);
    this.view.draw(this.needs.display.layout.menu, this.workshop, pointed);
  }

  controls(): NamedControl[] {
    return [];
  }

  hide(): void {
    if (this.painter) this.endStroke();
  }

  /** Whether no menu but the toolbar is open. */
  private get isInFront(): boolean {
    return this.needs.nav.menu?.name === this.name;
  }

  private cellUnder(at: Vec): Cell {
    const { place, scale } = this.needs.display.layout.menu;
    const onSheet = { x: (at.x - place.x) / scale, y: (at.y - place.y) / scale };
    return cellAt(boardFor(this.workshop.draft.level), onSheet);
  }

  private beginStroke(press: Press): void {
    this.settleStroke();
    const { draft, tools } = this.workshop;
    const cell = this.cellUnder(press.at);
    // A thumb that rests beside the grid must not keep the other hand from painting.
    const isResting = press.isTouch && !isInside(draft.level, cell);
    if (this.painter || isResting || !this.isInFront) return;
    this.painter = press;
    tools.isOnGrid = false;
    draft.beginStroke(press.button === RIGHT_BUTTON ? ERASER : tools.brush, cell, tools.isMirrored);
  }

  /** Ends the stroke if its press is over. */
  private settleStroke(): void {
    if (!this.painter || [...this.needs.input.pointers.presses.values()].includes(this.painter)) return;
    this.endStroke();
    this.needs.nav.refresh();
  }

  private endStroke(): void {
    this.painter = undefined;
    this.workshop.draft.endStroke();
    this.workshop.keep();
  }

  private onShortcut(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!this.isInFront || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    this.workshop.draft[key === 'y' || event.shiftKey ? 'redo' : 'undo']();
    this.workshop.keep();
    this.needs.nav.refresh();
  }
}
