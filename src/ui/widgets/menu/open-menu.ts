import { inSlice } from '../../../engine/host/slices.ts';
import { finish, type Chore } from '../../../engine/sim/chore.ts';
import type { Needs } from '../../shell/services.ts';
import { LARGE_TEXT_ZOOM, layOutMenu } from '../layout/page.ts';
import { handwritten } from '../writing.ts';
import type { MenuMirror } from './menu-mirror.ts';
import { MenuSheet } from './menu-sheet.ts';
import { buttonsOf, type Button, type Menu } from './menu.ts';

/** Puts a menu on its sheet and in the mirror. That would hold a slow phone up, so a frame does only a share of it. */
export class OpenMenu {
  buttons: readonly Button[] = [];
  /** Made once the menu is laid out. */
  sheet: MenuSheet | undefined;
  focus: Button | undefined;
  /** For how long it has been in sight. */
  ageMs = 0;
  /** The frame that opens a menu has had to describe it, and often to store a run. */
  private nextShare: 'none' | 'slice' | 'all' = 'none';
  /** What is left to do before the painting. */
  private presenting: Chore;

  constructor(
    private readonly needs: Needs<'stage' | 'display' | 'preferences'>,
    private readonly mirror: MenuMirror,
    private readonly giveFocus: (button: Button | undefined) => void,
    /** The screen that it belongs to. */
    readonly owner: object,
    public menu: Menu,
  ) {
    this.presenting = this.present();
  }

  /** Takes a new description. */
  redraw(menu: Menu): void {
    this.menu = menu;
    this.presenting = this.present();
  }

  /** Call when the layout has changed, and then `redraw`. */
  dropSheet(): void {
    this.sheet?.dispose();
    this.sheet = undefined;
    // Or it would blink.
    if (this.ageMs > 0) this.nextShare = 'all';
  }

  /** For a frame that has had other work. */
  skipShare(): void {
    if (this.nextShare === 'slice') this.nextShare = 'none';
  }

  /** Does this frame's share. Returns whether that was all. */
  doShare(): boolean {
    const share = this.nextShare;
    this.nextShare = 'slice';
    if (share === 'all') while (this.step());
    return share !== 'none' && !inSlice(this.step);
  }

  /** Does all but the painting now. A press must never reach the buttons of an older description. */
  catchUp(): void {
    finish(this.presenting);
  }

  private readonly step = (): boolean => !this.presenting.next().done || this.sheet?.paintStep() === true;

  private *present(): Chore {
    const { needs, menu } = this;
    const place = needs.display.layout.menu;
    const zoom = needs.preferences.isTextLarge ? LARGE_TEXT_ZOOM : 1;
    const { widgets } = layOutMenu(menu, place, handwritten(zoom));
    yield;
    this.sheet ??= new MenuSheet(needs.stage, place);
    yield;
    this.sheet.show(widgets, menu.veiled);
    yield;
    // A menu that waits for its content has only Back, which the player did not choose.
    const chosen = this.buttons.length > 1 ? this.focus?.name : undefined;
    const buttons = (this.buttons = buttonsOf(widgets));
    this.mirror.show(menu.title, widgets, place);
    const named = (wanted?: string) => buttons.find(({ name }) => name === wanted);
    const first = buttons.find(({ name }) => name !== 'back') ?? buttons[0];
    this.giveFocus(named(chosen) ?? named(menu.focus) ?? first);
    yield;
  }
}
