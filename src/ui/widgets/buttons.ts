// The blocks that a player can press or type in.
import { buttonArt } from '../../../assets/art/interface.ts';
import type { Drawing } from '../../engine/render/drawing.ts';
import { MIN_TARGET } from '../layout.ts';
import {
  altered,
  backed,
  cells,
  gap,
  high,
  leaf,
  padded,
  painted,
  picture,
  row,
  wide,
  type Block,
  type Content,
  type Margins,
  type Painter,
} from './layout/blocks.ts';
import { label } from './layout/label.ts';
import { ANY_LENGTH, largestOf, span } from './layout/span.ts';
import type { Choice, Field } from './menu/menu.ts';

const TARGET = span(MIN_TARGET, MIN_TARGET, MIN_TARGET, true);
/** Clear of a button's outline and its shade. */
const FACE_MARGINS: Margins = [13, 7, 13];
const ICON_BUTTON = { width: 76, height: 72 };
const MOST_ROW_BUTTON_WIDTH = 240;

/** `block` as a button, which is never too small for a finger. */
export const pressable = (choice: Choice, block: Block): Block =>
  altered(high(span(MIN_TARGET), block), (inner) => ({
    width: largestOf([inner.width, TARGET]),
    place(place) {
      const parts = inner.place(place).filter((part) => part.kind === 'label' || part.kind === 'picture');
      return [{ ...choice, kind: 'button', place, parts }];
    },
  }));

export const faceOf =
  ({ colour = 'white' }: Pick<Choice, 'colour'>): Painter =>
  (width, height) =>
    buttonArt(width, height, colour);

/** Anything on a button's face. */
export const onFace = (face: Painter, ...content: Content[]): Block =>
  backed(face, padded(FACE_MARGINS, content));

/** A button that shows `content` in place of its icon and its label. */
export const tile = (choice: Choice, height: number, ...content: Content[]): Block =>
  high(height, pressable(choice, onFace(faceOf(choice), content)));

/** Its icon lies beside its label. */
export const button = (choice: Choice, height = 84, size = height * 0.46): Block =>
  tile(
    choice,
    height,
    row(
      gap(6),
      choice.icon && [picture(choice.icon, height * 0.6), gap(8)],
      label(choice.label, size),
      gap(6),
    ),
  );

/** What most players came to a menu for. */
export const mainButton = (choice: Choice): Block => wide(340, button({ colour: 'green', ...choice }, 102));

/** A picture that takes what room a tile's words leave. */
export const filling = (drawing: Drawing, least = 28): Block =>
  painted(() => drawing, ANY_LENGTH, span(least, least, least, true));

/** Its icon lies over its label. */
export const stackedButton = (choice: Choice, height: number): Block =>
  tile(
    choice,
    height,
    choice.icon && [gap(4), filling(choice.icon)],
    label(choice.label, Math.min(32, height * 0.26)),
  );

/** Only a screen reader gets its label. */
export function iconButton(choice: Choice & { readonly icon: Drawing }, width = ICON_BUTTON.width): Block {
  const face = pressable(choice, onFace(faceOf(choice), filling(choice.icon)));
  return wide(width, high(span(MIN_TARGET, ICON_BUTTON.height), face));
}

/** Buttons side by side. More than two have their icons over their labels. */
export function buttonRow(height: number, choices: readonly (Choice | false | undefined)[]): Content {
  const shown = choices.filter((choice) => !!choice);
  const buttonOf = (choice: Choice): Block => {
    if (shown.length < 3) return button(choice, height);
    return choice.icon ? stackedButton(choice, height) : button(choice, height, 30);
  };
  return shown.length > 0 && wide(shown.length * MOST_ROW_BUTTON_WIDTH, cells(shown.map(buttonOf)));
}

export const field = (described: Omit<Field, 'kind' | 'place'>): Block =>
  padded(
    [16, 2, 2],
    leaf(TARGET, span(MIN_TARGET, 72), (place) => [{ ...described, kind: 'field', place }]),
  );
