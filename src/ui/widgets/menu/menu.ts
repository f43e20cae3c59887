import type { Colour } from '../../../../assets/art/palette.ts';
import type { KeyPress } from '../../../engine/host/input/keyboard.ts';
import { box, centreOf, type Box } from '../../../engine/render/box.ts';
import type { Drawing } from '../../../engine/render/drawing.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import { cross, dot, subtract, type Vec } from '../../../engine/sim/vec.ts';
import { FOLD, type Sheet } from '../../layout.ts';

/** A screen as data. The GUI, the keys and screen readers all work from this one description. */
export interface Menu {
  /** The screen's name, as `window.inkhop.screen()` gives it. */
  readonly name: string;
  /** Read out when it opens. */
  readonly title: string;
  /** Back to front. */
  readonly widgets: readonly Widget[];
  /** The name of the button that starts with the focus, if not the first. */
  readonly focus?: string;
  /** Lies on tracing paper over a game, or on a sheet of its own that hides what is under it. */
  readonly veiled?: boolean | 'opaque';
  /** For a menu that opens by itself in play: it ignores input for this long, and until the hands have rested. */
  readonly guardMs?: number;
  /** Changes when the menu stays open but asks anew, so that a double tap does not answer twice. */
  readonly question?: unknown;
  /** What Escape does. */
  readonly back?: () => void;
  /** Is offered each key first, and returns whether it took it. */
  readonly takeKey?: (press: KeyPress) => boolean;
}

/** `place` is in page pixels from the top left, and wholly above or below the fold. */
export type Widget = Button | Field | Label | Picture;

export interface Button {
  readonly kind: 'button';
  readonly place: Box;
  /** Unique in its menu. */
  readonly name: string;
  readonly label: string;
  /** What a screen reader says, where the label is not enough. */
  readonly spoken?: string;
  /** For a button that turns something on and off. */
  readonly isOn?: boolean;
  readonly action: () => void;
  readonly colour?: Colour;
  /** Beside the label or, on a narrow button, above it. One too low for that shows the icon alone. */
  readonly icon?: Drawing;
  /** Drawn in place of the usual look, its icon and its label. */
  readonly face?: Drawing;
}

/** A button that has yet to be given its place. */
export type Choice = Omit<Button, 'kind' | 'place'>;

/** A line of text that the player can type in or copy from. */
export interface Field {
  readonly kind: 'field';
  readonly place: Box;
  readonly name: string;
  readonly label: string;
  readonly value: string;
  readonly maxLength?: number;
  /** Without it, the text can only be selected. */
  readonly change?: (text: string) => void;
}

export interface Label {
  readonly kind: 'label';
  readonly place: Box;
  readonly text: string;
  readonly size: number;
  readonly colour?: Colour;
  readonly align?: 'left' | 'centre' | 'right';
}

export interface Picture {
  readonly kind: 'picture';
  readonly place: Box;
  readonly drawing: Drawing;
  /** What a screen reader says, where the picture tells something that no label does. */
  readonly spoken?: string;
}

export const button = (place: Box, rest: Choice): Button => ({
  kind: 'button',
  place,
  ...rest,
});

export const field = (place: Box, rest: Omit<Field, 'kind' | 'place'>): Field => ({
  kind: 'field',
  place,
  ...rest,
});

export const label = (
  place: Box,
  text: string,
  size: number,
  style?: Pick<Label, 'colour' | 'align'>,
): Label => ({
  kind: 'label',
  place,
  text,
  size,
  ...style,
});

export const picture = (place: Box, drawing: Drawing, spoken?: string): Picture => ({
  kind: 'picture',
  place,
  drawing,
  spoken,
});

/** A box in the middle of the page's width. */
export const centred = (y: number, width: number, height: number): Box =>
  box((PAGE_WIDTH - width) / 2, y, width, height);

export const buttonsOf = (widgets: readonly Widget[]): Button[] =>
  widgets.filter((widget) => widget.kind === 'button');

/** The widgets as they lie on `sheet`: on a spread, the page's lower half moves up beside the upper. */
export function unfold(widgets: readonly Widget[], sheet: Sheet): readonly Widget[] {
  if (sheet.width === PAGE_WIDTH) return widgets;
  return widgets.map((widget) => {
    const { x, y, width, height } = widget.place;
    return y < FOLD ? widget : { ...widget, place: box(x + PAGE_WIDTH, y - FOLD, width, height) };
  });
}

/** The button that an arrow key leads to: the nearest one ahead, favouring those in line. */
export function neighbour(buttons: readonly Button[], from: Button, direction: Vec): Button | undefined {
  const cost = ({ place }: Button): number => {
    const offset = subtract(centreOf(place), centreOf(from.place));
    const ahead = dot(offset, direction);
    return ahead > 1 ? ahead + 2 * Math.abs(cross(offset, direction)) : Infinity;
  };
  return buttons.filter((other) => cost(other) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}
