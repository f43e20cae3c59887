import { placeOn } from '../../../engine/render/box.ts';
import type { Sheet } from '../../layout.ts';
import { element } from '../element.ts';
import type { Button, Widget } from './menu.ts';

export interface MirrorListener {
  focused(button: Button): void;
  /** With undefined when the press ends. */
  pressed(button: Button | undefined): void;
  activated(button: Button): void;
}

/**
 * Unseen HTML elements laid exactly over a menu's widgets. The browser then handles clicks, taps, Tab
 * and screen readers, none of which a canvas offers.
 */
export class MenuMirror {
  private readonly buttons = new Map<Button, HTMLElement>();

  constructor(
    private readonly root: HTMLElement,
    private readonly listener: MirrorListener,
  ) {}

  show(title: string, widgets: readonly Widget[], sheet: Sheet): void {
    this.clear();
    this.root.ariaLabel = title;
    for (const widget of widgets) {
      if (widget.kind === 'picture') continue;
      const twin = widget.kind === 'button' ? this.mirrorButton(widget) : element('p', {}, widget.text);
      const { x, y, width, height } = placeOn(sheet.place, sheet.scale, widget.place);
      Object.assign(twin.style, {
        left: `${x}px`,
        top: `${y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
      this.root.append(twin);
    }
  }

  focus(button: Button): void {
    this.buttons.get(button)?.focus({ preventScroll: true });
  }

  clear(): void {
    this.buttons.clear();
    this.root.replaceChildren();
  }

  private mirrorButton(button: Button): HTMLElement {
    const { listener } = this;
    const twin = element('button', { name: button.name }, button.label);
    twin.addEventListener('click', () => listener.activated(button));
    twin.addEventListener('focus', () => listener.focused(button));
    twin.addEventListener('pointermove', () => listener.focused(button));
    twin.addEventListener('pointerdown', () => listener.pressed(button));
    for (const end of ['pointerup', 'pointerleave'])
      twin.addEventListener(end, () => listener.pressed(undefined));
    // The menu acts on a fresh press of these keys itself: a browser's click would also follow a held one.
    for (const stroke of ['keydown', 'keyup'] as const) {
      twin.addEventListener(stroke, (event) => {
        if (event.key === ' ' || event.key === 'Enter') event.preventDefault();
      });
    }
    this.buttons.set(button, twin);
    return twin;
  }
}
