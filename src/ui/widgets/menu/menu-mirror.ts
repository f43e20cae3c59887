import { contains, placeOn } from '../../../engine/render/box.ts';
import type { Sheet } from '../../layout.ts';
import { element } from '../element.ts';
import type { Button, Field, Widget } from './menu.ts';

export interface MirrorListener {
  focused(button: Button): void;
  /** With undefined when the press ends. */
  pressed(button: Button | undefined): void;
  /** Whether a press that begins with `event` is meant for the button. */
  accepts(button: Button, event: PointerEvent): boolean;
  activated(button: Button, event: MouseEvent): void;
}

/**
 * Unseen HTML elements laid exactly over a menu's widgets. The browser then handles clicks, taps, Tab
 * and screen readers, none of which a canvas offers.
 */
export class MenuMirror {
  private readonly buttons = new WeakMap<Button, HTMLElement>();
  private readonly fingers = new Set<number>();
  /** Whether the click that ends the latest press is to be ignored. */
  private isClickSpent = false;

  constructor(
    private readonly root: HTMLElement,
    private readonly listener: MirrorListener,
  ) {
    const noteFinger = ({ type, pointerType, pointerId, isPrimary }: PointerEvent): void => {
      // A first finger means that no other is down, even if its end was missed.
      if (type === 'pointerdown' && isPrimary) this.fingers.clear();
      if (type === 'pointerdown' && pointerType === 'touch') this.fingers.add(pointerId);
      else this.fingers.delete(pointerId);
    };
    for (const type of ['pointerdown', 'pointerup', 'pointercancel'] as const)
      window.addEventListener(type, noteFinger, { capture: true });
  }

  /** Text inputs that are already there stay, or a resize would end the typing. */
  show(title: string, widgets: readonly Widget[], sheet: Sheet): void {
    const kept = new Map([...this.root.querySelectorAll('input')].map((input) => [input.name, input]));
    const twins = widgets.flatMap((widget) => {
      if (widget.kind === 'picture' && widget.spoken === undefined) return [];
      let twin;
      if (widget.kind === 'field')
        twin = fillInput(kept.get(widget.name) ?? element('input', {}), widget, sheet);
      else if (widget.kind === 'button') twin = this.mirrorButton(widget);
      else twin = element('p', {}, (widget.kind === 'label' ? widget.text : widget.spoken) ?? '');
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
    this.hearPresses(twin, button);
    twin.addEventListener('focus', () => listener.focused(button));
    twin.addEventListener('pointermove', () => listener.focused(button));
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

  /** A click works the button. A browser sends none while another finger is down, so then the release does. */
  private hearPresses(twin: HTMLElement, button: Button): void {
    const { listener } = this;
    let pressedBy: number | undefined;
    twin.addEventListener('pointerdown', (event) => {
      this.isClickSpent = !listener.accepts(button, event);
      pressedBy = this.isClickSpent ? undefined : event.pointerId;
      if (!this.isClickSpent) listener.pressed(button);
    });
    twin.addEventListener('pointerup', (event) => {
      const isAmongFingers = event.pointerType === 'touch' && (this.fingers.size > 0 || !event.isPrimary);
      const isInside = contains(twin.getBoundingClientRect(), { x: event.clientX, y: event.clientY });
      if (event.pointerId !== pressedBy || !isAmongFingers || !isInside) return;
      this.isClickSpent = true;
      listener.activated(button, event);
    });
    twin.addEventListener('click', (event) => {
      // A screen reader's click has no press before it, and a `detail` of 0.
      if (!this.isClickSpent || event.detail === 0) listener.activated(button, event);
      this.isClickSpent = false;
    });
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
