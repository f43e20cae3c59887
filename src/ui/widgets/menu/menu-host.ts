import { MENU_SOUNDS } from '../../../../assets/sounds/menu.ts';
import type { KeyPress } from '../../../engine/host/input/keyboard.ts';
import { prefersReducedMotion } from '../../../engine/host/motion.ts';
import { inSlice, SLICE_MS } from '../../../engine/host/slices.ts';
import { placeOn, type Box } from '../../../engine/render/box.ts';
import { finish, type Chore } from '../../../engine/sim/chore.ts';
import type { NamedControl } from '../../shell/scene.ts';
import type { Needs } from '../../shell/services.ts';
import { LARGE_TEXT_ZOOM, layOutMenu } from '../layout/page.ts';
import { handwritten } from '../writing.ts';
import { BACK_KEYS, CONFIRM_KEYS, directionOf } from './menu-keys.ts';
import { MenuMirror } from './menu-mirror.ts';
import { MenuSheet } from './menu-sheet.ts';
import { buttonsOf, neighbour, type Button, type Menu } from './menu.ts';
import { PressGuard } from './press-guard.ts';

const SLIDE_MS = 240;

interface OpenMenu {
  /** The screen that it belongs to. */
  readonly owner: object;
  menu: Menu;
  buttons: readonly Button[];
  /** Made once the menu is laid out. */
  sheet?: MenuSheet;
  focus?: Button;
  ageMs: number;
  /** What is left to do before the sheet and the mirror hold `menu`. */
  presenting?: Chore;
  /** Until it has been called. */
  whenPainted?: Menu['whenPainted'];
}

/** Shows one menu at a time, slides it in over the last, and works its focus and buttons. */
export class MenuHost {
  /** False from a menu's `show` to the frame that paints the last of it. */
  isPainted = true;
  private shown: OpenMenu | undefined;
  private leaving: { sheet: MenuSheet; ageMs: number } | undefined;
  /** A whole menu would hold a slow phone up for several frames, so a frame usually does a slice of the work. */
  private nextShare: 'none' | 'slice' | 'all' = 'slice';
  private readonly mirror: MenuMirror;
  private readonly guard = new PressGuard();

  constructor(
    private readonly needs: Needs<'stage' | 'input' | 'speaker' | 'display' | 'preferences'>,
    mirrorRoot: HTMLElement,
    /** Asks for frames to be drawn. */
    private readonly wake: () => void,
  ) {
    this.mirror = new MenuMirror(mirrorRoot, {
      focused: (button) => this.focus(button),
      pressed: (button) => this.shown?.sheet?.markPress(button),
      accepts: (button, { timeStamp }) => this.accepts(button, timeStamp),
      activated: (button, { clientX: x, clientY: y, timeStamp }) => {
        this.guard.noteTap({ x, y }, timeStamp);
        this.act(button.action);
      },
    });
    window.addEventListener('pointerdown', () => this.guard.notePress(), { capture: true });
    for (const type of ['pointerdown', 'pointerup', 'click'])
      mirrorRoot.addEventListener(type, () => this.catchUp(), { capture: true });
    needs.input.keyboard.onPress((event) => {
      this.guard.notePress();
      this.onKey(event);
    });
    needs.input.deviceChanged.listen(() => this.markFocus());
  }

  /** Whether it is still being painted, sliding in or deaf to input, and so needs frames. */
  get isBusy(): boolean {
    return !this.isPainted || this.leaving !== undefined || this.guard.isDeaf;
  }

  /** A new description of the open menu redraws it in place. Any other menu slides in. */
  show(owner: object, menu: Menu | undefined): void {
    if (this.shown?.owner !== owner || this.shown.menu.name !== menu?.name) this.close();
    if (!this.shown) this.guard.open(menu?.guardMs);
    else if (this.shown.menu.question !== menu?.question) this.guard.open();
    if (!menu) return;
    // The frame that opens a menu has had to describe it, and often to store a run.
    if (!this.shown) this.nextShare = 'none';
    this.shown ??= { owner, menu, buttons: [], ageMs: 0 };
    Object.assign(this.shown, {
      menu,
      presenting: this.presenting(this.shown),
      whenPainted: menu.whenPainted,
    });
    this.isPainted = false;
    this.wake();
  }

  /** Puts the open menu in its place at once. */
  skipSlide(): void {
    if (this.shown) this.shown.ageMs = SLIDE_MS;
  }

  private close(): void {
    if (!this.shown) return;
    this.wake();
    if (this.shown.ageMs === 0 || !this.shown.sheet) this.shown.sheet?.dispose();
    else {
      this.leaving?.sheet.dispose();
      this.leaving = { sheet: this.shown.sheet, ageMs: 0 };
    }
    this.shown = undefined;
    this.mirror.clear();
  }

  /** Call when the layout has changed, and then `show` the menu again. */
  arrange(): void {
    if (!this.shown) return;
    this.shown.sheet?.dispose();
    this.shown.sheet = undefined;
    if (this.shown.ageMs > 0) this.nextShare = 'all';
  }

  /** What a press would work just now. */
  controls(): NamedControl[] {
    this.catchUp();
    const buttons = this.shown?.buttons.filter((button) => this.accepts(button, performance.now())) ?? [];
    return buttons.map((button) => ({ name: button.name, ...this.onScreen(button) }));
  }

  frame(elapsedMs: number): void {
    const wasDeaf = this.guard.isDeaf;
    this.guard.frame(elapsedMs);
    if (wasDeaf !== this.guard.isDeaf) this.markFocus();
    if (this.shown && this.isPainted) this.tellOfPainting(this.shown);
    this.isPainted = !this.shown || this.doShare(this.shown);
    this.nextShare = 'slice';
    // A new menu waits out of sight until it is whole.
    const slideMs = this.isPainted || this.shown?.ageMs !== 0 ? elapsedMs : 0;
    if (this.shown) {
      this.shown.ageMs += slideMs;
      this.shown.sheet?.draw(1 - slid(this.shown.ageMs));
    }
    if (this.leaving) {
      this.leaving.ageMs += slideMs;
      this.leaving.sheet.draw(-slid(this.leaving.ageMs));
      if (this.leaving.ageMs < SLIDE_MS) return;
      this.leaving.sheet.dispose();
      this.leaving = undefined;
    }
  }

  private onScreen({ place }: Button): Box {
    const { place: origin, scale } = this.needs.display.layout.menu;
    return placeOn(origin, scale, place);
  }

  private accepts(button: Button, timeMs: number): boolean {
    return !this.guard.isDeaf && !this.guard.isUnderDoubleTap(this.onScreen(button), timeMs);
  }

  /** Does this frame's share of the work. Returns whether that was all. */
  private doShare(shown: OpenMenu): boolean {
    const step = (): boolean => shown.presenting?.next().done === false || shown.sheet?.paintStep() === true;
    if (this.nextShare === 'none') return false;
    if (this.nextShare === 'slice') return !inSlice(step);
    while (step());
    return true;
  }

  private tellOfPainting(shown: OpenMenu): void {
    const { whenPainted } = shown;
    shown.whenPainted = undefined;
    whenPainted?.();
  }

  /** A press must never reach the buttons of an older description. */
  private catchUp(): void {
    if (this.shown?.presenting && !this.guard.isDeaf) finish(this.shown.presenting);
  }

  private *presenting(shown: OpenMenu): Chore {
    const sheet = this.needs.display.layout.menu;
    const zoom = this.needs.preferences.isTextLarge ? LARGE_TEXT_ZOOM : 1;
    const { widgets } = layOutMenu(shown.menu, sheet, handwritten(zoom));
    yield;
    shown.sheet ??= new MenuSheet(this.needs.stage, sheet);
    yield;
    shown.sheet.show(widgets, shown.menu.veiled);
    yield;
    // A menu that waits for its content has only Back, which the player did not choose.
    const chosen = shown.buttons.length > 1 ? shown.focus?.name : undefined;
    shown.buttons = buttonsOf(widgets);
    this.mirror.show(shown.menu.title, widgets, sheet);
    const named = (wanted?: string) => shown.buttons.find(({ name }) => name === wanted);
    const first = shown.buttons.find(({ name }) => name !== 'back') ?? shown.buttons[0];
    this.focus(named(chosen) ?? named(shown.menu.focus) ?? first);
    yield;
  }

  private focus(button: Button | undefined): void {
    if (!this.shown || !button || button === this.shown.focus) return;
    this.shown.focus = button;
    this.mirror.focus(button);
    this.markFocus();
  }

  private markFocus(): void {
    this.wake();
    const isMarked = this.needs.input.device !== 'touch' && !this.guard.isDeaf;
    this.shown?.sheet?.markFocus(isMarked ? this.shown.focus : undefined);
  }

  private onKey(event: KeyPress): void {
    if (!this.shown || this.guard.isDeaf) return;
    this.catchUp();
    const { menu, buttons, focus } = this.shown;
    const direction = directionOf(event.code);
    if (menu.takeKey?.(event)) this.needs.speaker.play(MENU_SOUNDS.press);
    else if (direction && focus) {
      const next = neighbour(buttons, focus, direction);
      if (next) this.needs.speaker.play(MENU_SOUNDS.move);
      this.focus(next);
    } else if (CONFIRM_KEYS.includes(event.code)) this.act(focus?.action);
    else if (BACK_KEYS.includes(event.code)) this.act(menu.back);
    else return;
    this.needs.input.keyboard.consume(event.code);
  }

  private act(action: (() => void) | undefined): void {
    if (!action || !this.shown || this.guard.isDeaf) return;
    this.needs.speaker.play(MENU_SOUNDS.press);
    const start = performance.now();
    action();
    if (performance.now() - start > SLICE_MS) this.nextShare = 'none';
  }
}

/** How much of its slide a sheet has done, easing out. */
const slid = (ageMs: number): number =>
  prefersReducedMotion() ? Math.sign(ageMs) : 1 - Math.max(0, 1 - ageMs / SLIDE_MS) ** 3;
