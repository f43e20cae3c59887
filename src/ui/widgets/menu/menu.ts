import type { Colour } from '../../../../assets/art/palette.ts';
import type { KeyPress } from '../../../engine/host/input/keyboard.ts';
import { centreOf, type Box } from '../../../engine/render/box.ts';
import type { Drawing } from '../../../engine/render/drawing.ts';
import { cross, dot, subtract, type Vec } from '../../../engine/sim/vec.ts';
import type { Content } from '../layout/blocks.ts';

/** A screen as data. The GUI, the keys and screen readers all work from this one description. */
export interface Menu {
  /** The screen's name, as `window.inkhop.screen()` gives it. */
  readonly name: string;
  /** Read out when it opens. */
  readonly title: string;
  /** At the top of the sheet. Without one, the body lies in the middle. */
  readonly head?: Content;
  /** Its parts, from the top down. They lie further apart where there is room. */
  readonly body: readonly Content[];
  /** At the bottom of the sheet. */
  readonly foot?: Content;
  /** The name of the button that starts with the focus, if not the first after the way back. */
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

/** What a menu comes to once it is laid out. `place` is in page pixels from the sheet's top left. */
export type Widget = Button | Field | Label | Picture;

/** What a button is called and does. */
export interface Choice {
  /** Unique in its menu. */
  readonly name: string;
  readonly label: string;
  /** What a screen reader says, where the label is not enough. */
  readonly spoken?: string;
  /** For a button that turns something on and off. */
  readonly isOn?: boolean;
  readonly action: () => void;
  readonly colour?: Colour;
  readonly icon?: Drawing;
}

export interface Button extends Choice {
  readonly kind: 'button';
  readonly place: Box;
  /** What it is drawn with, back to front. */
  readonly parts: readonly (Label | Picture)[];
}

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
  /** The text, as it wraps at `size`. */
  readonly lines: readonly string[];
  readonly size: number;
  readonly colour?: Colour;
  /** Centred without one. */
  readonly align?: 'left' | 'right';
}

export interface Picture {
  readonly kind: 'picture';
  readonly place: Box;
  readonly drawing: Drawing;
  /** What a screen reader says, where the picture tells something that no label does. */
  readonly spoken?: string;
}

export const buttonsOf = (widgets: readonly Widget[]): Button[] =>
  widgets.filter((widget) => widget.kind === 'button');

/** The button that an arrow key leads to: the nearest one ahead, favouring those in line. */
export function neighbour(buttons: readonly Button[], from: Button, direction: Vec): Button | undefined {
  const cost = ({ place }: Button): number => {
    const offset = subtract(centreOf(place), centreOf(from.place));
    const ahead = dot(offset, direction);
    return ahead > 1 ? ahead + 2 * Math.abs(cross(offset, direction)) : Infinity;
  };
  return buttons.filter((other) => cost(other) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}
