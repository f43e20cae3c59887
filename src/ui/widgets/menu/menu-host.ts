import { MENU_SOUNDS } from '../../../../assets/sounds/menu.ts';
import type { KeyPress } from '../../../engine/host/input/keyboard.ts';
import { prefersReducedMotion } from '../../../engine/host/motion.ts';
import { SLICE_MS } from '../../../engine/host/slices.ts';
import { placeOn, type Box } from '../../../engine/render/box.ts';
import type { NamedControl } from '../../shell/scene.ts';
import type { Needs } from '../../shell/services.ts';
import { BACK_KEYS, CONFIRM_KEYS, directionOf } from './menu-keys.ts';
import { MenuMirror } from './menu-mirror.ts';
import type { MenuSheet } from './menu-sheet.ts';
import { neighbour, type Button, type Menu } from './menu.ts';
import { OpenMenu } from './open-menu.ts';
import { PressGuard } from './press-guard.ts';

const SLIDE_MS = 240;

/** Shows one menu at a time, slides it in over the last, and works its focus and buttons. */
export class MenuHost {
  /** False from the first frame that works on a menu to the one that paints the last of it. */
  isPainted = true;
  private shown: OpenMenu | undefined;
  private leaving: { sheet: MenuSheet; ageMs: number } | undefined;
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
    if (this.shown) this.shown.redraw(menu);
    else this.shown = new OpenMenu(this.needs, this.mirror, (button) => this.focus(button), owner, menu);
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
    this.shown?.dropSheet();
  }

  /** Lays the open menu out now, if that is still to do. */
  catchUp(): void {
    this.shown?.catchUp();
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
    this.isPainted = this.shown?.doShare() ?? true;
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
    const { shown } = this;
    if (!action || !shown || this.guard.isDeaf) return;
    this.needs.speaker.play(MENU_SOUNDS.press);
    const start = performance.now();
    action();
    if (performance.now() - start > SLICE_MS) shown.skipShare();
  }
}

/** How much of its slide a sheet has done, easing out. */
const slid = (ageMs: number): number =>
  prefersReducedMotion() ? Math.sign(ageMs) : 1 - Math.max(0, 1 - ageMs / SLIDE_MS) ** 3;
