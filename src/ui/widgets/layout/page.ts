import { box, type Box } from '../../../engine/render/box.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { Menu, Widget } from '../menu/menu.ts';
import { blocksOf, column, leaf, spring, type Block, type Ruler } from './blocks.ts';
import { largestOf, span, sumOf } from './span.ts';

/** In page pixels, at each side of a page and at its top and foot. */
export const MARGIN = { x: 8, y: 4 };
const INNER_WIDTH = PAGE_WIDTH - 2 * MARGIN.x;
/** Between the parts of a menu. */
const SPACING = leaf(span(0), span(0, 8, 32));
const BOTTOM = leaf(span(0), span(0, 4, 14));
const LEAST_ZOOM = 0.7;
const ZOOM_STEP = 0.05;

export const LARGE_TEXT_ZOOM = 1.3;

export type PageContent = Pick<Menu, 'head' | 'body' | 'foot'>;

export interface LaidOut {
  readonly widgets: readonly Widget[];
  /** The ruler's, or less where the text would not have fitted. */
  readonly zoom: number;
}

/**
 * Lays a menu on a sheet of one page or, on a spread, of two. Where it is too long, gaps close and pictures and
 * buttons get lower, and only then does all its text get smaller.
 */
export function layOutMenu(
  content: PageContent,
  sheet: Pick<Box, 'width' | 'height'>,
  ruler: Ruler,
): LaidOut {
  const height = sheet.height - 2 * MARGIN.y;
  const widths = new Map<string, number>();
  const widthOf = (text: string): number => {
    const width = widths.get(text) ?? ruler.widthOf(text);
    widths.set(text, width);
    return width;
  };
  for (let { zoom } = ruler; ; zoom -= ZOOM_STEP) {
    const zoomed = { zoom, widthOf };
    const pages = pagesOf(content, sheet.width > PAGE_WIDTH, height, zoomed).map((page) => page(zoomed));
    if (zoom > LEAST_ZOOM && pages.some((page) => page.heightAt(INNER_WIDTH).least > height)) continue;
    const placeOf = (page: number): Box => box(page * PAGE_WIDTH + MARGIN.x, MARGIN.y, INNER_WIDTH, height);
    return { zoom, widgets: pages.flatMap((page, index) => page.place(placeOf(index))) };
  }
}

/** A spread folds where that makes its pages most alike in length, of the places where both fit. */
function pagesOf({ head, body, foot }: PageContent, isSpread: boolean, room: number, ruler: Ruler): Block[] {
  const top = head ? column(head) : spring;
  const parts = body.map(blocksOf).flatMap((blocks) => (blocks.length > 0 ? [SPACING, ...blocks] : []));
  const bottom = column(SPACING, foot, BOTTOM);
  if (!isSpread) return [column(top, parts, spring, bottom)];

  const heights = [top, ...parts, bottom].map((block) => block(ruler).heightAt(INNER_WIDTH));
  const longerAt = (fold: number): number => {
    const { least, usual } = largestOf([sumOf(heights.slice(0, fold + 1)), sumOf(heights.slice(fold + 1))]);
    return least > room ? Infinity : usual;
  };
  const folds = [...parts.keys(), parts.length];
  const fold = folds.reduce(
    (best, other) => (longerAt(other) < longerAt(best) ? other : best),
    parts.length >> 1,
  );
  return [
    column(top, parts.slice(0, fold), spring, BOTTOM),
    column(spring, parts.slice(fold), spring, bottom),
  ];
}
