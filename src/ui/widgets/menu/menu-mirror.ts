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
  private readonly buttons = new WeakMap<Button, HTMLElement>();

  constructor(
    private readonly root: HTMLElement,
    private readonly listener: MirrorListener,
  ) {}

  /** Text inputs that are already there stay, or a resize would end the typing. */
  show(title: string, widgets: readonly Widget[], sheet: Sheet): void {
    const kept = new Map([...this.root.querySelectorAll('input')].map((input) => [input.name, input]));
    const twins = widgets.flatMap((widget) => {
      if (widget.kind === 'picture') return [];
      let twin;
      if (widget.kind === 'field')
        twin = fillInput(kept.get(widget.name) ?? element('input', {}), widget, sheet);
      else twin = widget.kind === 'button' ? this.mirrorButton(widget) : element('p', {}, widget.text);
      const { x, y, width, height } = placeOn(sheet.place, sheet.scale, widget.place);
      Object.assign(twin.style, {
        left: `${x}px`,
        top: `${y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
      return [twin];
    });
    this.root.ariaLabel = title;
    for (const old of [...this.root.children]) if (!twins.some((twin) => twin === old)) old.remove();
    twins.forEach((twin, index) => {
      const occupant = this.root.children.item(index);
      if (occupant !== twin) this.root.insertBefore(twin, occupant);
    });
  }

  focus(button: Button): void {
    // A mouse that strays over a button must not end the typing.
    if (document.activeElement instanceof HTMLInputElement) return;
    this.buttons.get(button)?.focus({ preventScroll: true });
  }

  clear(): void {
    this.root.replaceChildren();
  }

  private mirrorButton(button: Button): HTMLElement {
    const { listener } = this;
    const twin = element('button', { name: button.name }, button.spoken ?? button.label);
    twin.ariaPressed = button.isOn?.toString() ?? null;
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
function fillInput(input: HTMLInputElement, field: Field, { scale }: Sheet): HTMLElement {
  const { name, label, value, maxLength, change, place } = field;
  Object.assign(input, { name, ariaLabel: label, placeholder: label, readOnly: !change });
  if (!change || input !== document.activeElement) input.value = value;
  if (maxLength !== undefined) input.maxLength = maxLength;
  // An iPhone zooms in on anything under 16 px.
  input.style.fontSize = `${Math.max(16, place.height * scale * 0.45)}px`;
  input.oninput = () => change?.(input.value);
  input.onfocus = change ? null : () => input.select();
  input.onkeydown = ({ key }) => {
    if (key === 'Enter') input.blur();
  };
  return input;
}
