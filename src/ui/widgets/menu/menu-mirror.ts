import { contains, placeOn } from '../../../engine/render/box.ts';
import type { Sheet } from '../../layout.ts';
import { element } from '../element.ts';
import { buttonsOf, type Button, type Field, type Widget } from './menu.ts';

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
  /** By name, which is also the name of each one's twin. */
  private buttons = new Map<string, Button>();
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

  /** Inputs and buttons that are already there stay, or a redraw would end the typing or lose a press. */
  show(title: string, widgets: readonly Widget[], sheet: Sheet): void {
    this.buttons = new Map(buttonsOf(widgets).map((button) => [button.name, button]));
    const twins = widgets.flatMap(withUntoldParts).flatMap((widget) => {
      if (widget.kind === 'picture' && widget.spoken === undefined) return [];
      let twin;
      if (widget.kind === 'field')
        twin = fillInput(this.twinOf('input', widget.name) ?? element('input', {}), widget, sheet);
      else if (widget.kind === 'button')
        twin = fillButton(this.twinOf('button', widget.name) ?? this.newButton(widget.name), widget);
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
    this.twinOf('button', button.name)?.focus({ preventScroll: true });
  }

  clear(): void {
    this.root.replaceChildren();
  }

  private twinOf<Tag extends 'input' | 'button'>(
    tag: Tag,
    name: string,
  ): HTMLElementTagNameMap[Tag] | undefined {
    return [...this.root.querySelectorAll(tag)].find((twin) => twin.name === name);
  }

  /** Hears `type` on a button's twin, with the button as it is described by then. */
  private hear<Type extends keyof HTMLElementEventMap>(
    twin: HTMLButtonElement,
    type: Type,
    heard: (button: Button, event: HTMLElementEventMap[Type]) => void,
  ): void {
    twin.addEventListener(type, (event) => {
      const button = this.buttons.get(twin.name);
      if (button) heard(button, event);
    });
  }

  private newButton(name: string): HTMLButtonElement {
    const { listener } = this;
    const twin = element('button', { name });
    this.hearPresses(twin);
    for (const type of ['focus', 'pointermove'] as const)
      this.hear(twin, type, (button) => listener.focused(button));
    for (const end of ['pointerup', 'pointerleave'])
      twin.addEventListener(end, () => listener.pressed(undefined));
    // The menu acts on a fresh press of these keys itself: a browser's click would also follow a held one.
    for (const stroke of ['keydown', 'keyup'] as const) {
      twin.addEventListener(stroke, (event) => {
        if (event.key === ' ' || event.key === 'Enter') event.preventDefault();
      });
    }
    return twin;
  }

  /** A click works the button. A browser sends none while another finger is down, so then the release does. */
  private hearPresses(twin: HTMLButtonElement): void {
    const { listener } = this;
    let pressedBy: number | undefined;
    this.hear(twin, 'pointerdown', (button, event) => {
      this.isClickSpent = !listener.accepts(button, event);
      pressedBy = this.isClickSpent ? undefined : event.pointerId;
      if (!this.isClickSpent) listener.pressed(button);
    });
    this.hear(twin, 'pointerup', (button, event) => {
      const isAmongFingers = event.pointerType === 'touch' && (this.fingers.size > 0 || !event.isPrimary);
      const isInside = contains(twin.getBoundingClientRect(), { x: event.clientX, y: event.clientY });
      if (event.pointerId !== pressedBy || !isAmongFingers || !isInside) return;
      this.isClickSpent = true;
      listener.activated(button, event);
    });
    this.hear(twin, 'click', (button, event) => {
      // A screen reader's click has no press before it, and a `detail` of 0.
      if (!this.isClickSpent || event.detail === 0) listener.activated(button, event);
      this.isClickSpent = false;
    });
  }
}

/** A button is followed by those of its parts that tell more than its own words do. */
function withUntoldParts(widget: Widget): Widget[] {
  if (widget.kind !== 'button') return [widget];
  const told = widget.spoken ?? widget.label;
  return [widget, ...widget.parts.filter((part) => part.kind === 'picture' || !told.includes(part.text))];
}

function fillButton(twin: HTMLButtonElement, { spoken, label, isOn }: Button): HTMLElement {
  return Object.assign(twin, { textContent: spoken ?? label, ariaPressed: isOn?.toString() ?? null });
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
