import { placeOn } from '../../../engine/render/box.ts';
import type { Sheet } from '../../layout.ts';
import { element } from '../element.ts';
import type { Button, Field, Widget } from './menu.ts';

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
      let twin;
      if (widget.kind === 'button') twin = this.mirrorButton(widget);
      else twin = widget.kind === 'field' ? textInput(widget, sheet) : element('p', {}, widget.text);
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
    // A mouse that strays over a button must not end the typing.
    if (document.activeElement instanceof HTMLInputElement) return;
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

/** The one twin that shows: only a real input has a caret, a selection and a phone's keyboard. */
function textInput({ name, label, value, maxLength, change, place }: Field, { scale }: Sheet): HTMLElement {
  const input = element('input', { name, value, ariaLabel: label, placeholder: label, readOnly: !change });
  if (maxLength !== undefined) input.maxLength = maxLength;
  // An iPhone zooms in on anything under 16 px.
  input.style.fontSize = `${Math.max(16, place.height * scale * 0.45)}px`;
  input.addEventListener('input', () => change?.(input.value));
  if (!change) input.addEventListener('focus', () => input.select());
  input.addEventListener('keydown', ({ key }) => {
    if (key === 'Enter') input.blur();
  });
  return input;
}
