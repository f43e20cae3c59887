import { box, contains, grow, type Box } from '../../engine/render/box.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../engine/sim/units.ts';
import { HALF_PAGE } from '../layout.ts';
import type { Needs } from '../shell/services.ts';
import { HANDWRITING } from '../text/handwriting.ts';
import { LANGUAGES } from '../text/languages.ts';
import { spoken } from '../text/spoken.ts';
import { LINE_PITCH } from '../widgets/layout/label.ts';
import { LARGE_TEXT_ZOOM, layOutMenu } from '../widgets/layout/page.ts';
import type { Label, Menu, Widget } from '../widgets/menu/menu.ts';
import { handwritten } from '../widgets/writing.ts';

/** Words of the scripts that put spaces between them. */
const WORDS = /[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Hang}]+/gu;
/** The least room that a menu ever has. A window of 360 × 640 gives it the first. */
const SHEETS = { page: box(0, 0, PAGE_WIDTH, PAGE_HEIGHT), spread: box(0, 0, 2 * PAGE_WIDTH, HALF_PAGE) };
const ZOOMS = { usual: 1, large: LARGE_TEXT_ZOOM };
/** Of a page pixel, for rounding. */
const SLACK = 0.5;

const isWithin = ({ x, y, width, height }: Box, outer: Box): boolean =>
  [
    { x, y },
    { x: x + width, y: y + height },
  ].every((corner) => contains(grow(outer, SLACK), corner));

function faultOf({ text, lines, size, place }: Label, room: Box): string | undefined {
  if (!isWithin(place, room) || lines.length * size * LINE_PITCH > place.height + SLACK) return 'has no room';
  if (lines.some((line) => HANDWRITING.widthOf(line, size) > place.width + SLACK)) return 'is too wide';
  return lines.join(' ').match(WORDS)?.length === text.match(WORDS)?.length ? undefined : 'has a broken word';
}

/** What is wrong with the words among `widgets`, which must all lie in `room`. */
const faultsIn = (widgets: readonly Widget[], room: Box): string[] =>
  widgets.flatMap((widget) => {
    if (widget.kind === 'button')
      return isWithin(widget.place, room)
        ? faultsIn(widget.parts, widget.place)
        : `“${widget.label}” has no room`;
    const fault = widget.kind === 'label' && faultOf(widget, room);
    return fault ? `“${widget.text}” ${fault}` : [];
  });

const faultsOf = (menu: Menu): string[] =>
  Object.entries(SHEETS).flatMap(([shape, sheet]) =>
    Object.entries(ZOOMS).flatMap(([size, zoom]) =>
      faultsIn(layOutMenu(menu, sheet, handwritten(zoom)).widgets, sheet).map(
        (fault) => `${spoken.language} ${menu.name} (${shape}, ${size} text): ${fault}`,
      ),
    ),
  );

export async function clippedText({ nav, language }: Needs<'nav' | 'language'>): Promise<string[]> {
  const before = spoken.language;
  const found: string[] = [];
  for (const code of LANGUAGES) {
    if (!(await language.speak(code))) throw new Error(`The language ${code} did not load.`);
    if (nav.menu) found.push(...faultsOf(nav.menu));
  }
  await language.speak(before);
  return found;
}
