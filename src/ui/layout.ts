import type { Viewport } from '../engine/host/lifecycle.ts';
import { box, type Box } from '../engine/render/box.ts';
import { clamp } from '../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../engine/sim/units.ts';
import type { Vec } from '../engine/sim/vec.ts';

/** A piece of paper on the screen. */
export interface Sheet {
  /** In CSS pixels. */
  readonly place: Box;
  /** CSS pixels a page pixel. */
  readonly scale: number;
  /** In page pixels. */
  readonly width: number;
  readonly height: number;
}

export interface Layout {
  readonly viewport: Viewport;
  /** Where the game is played. */
  readonly page: Sheet;
  /** Where menus lie: one page or, in a low window, two half pages side by side. It fills the window's height. */
  readonly menu: Sheet;
  /** Places for on-screen buttons, in CSS pixels: two for each thumb, counted from the screen's edge. */
  readonly thumbs: Readonly<Record<'leftOuter' | 'leftInner' | 'rightInner' | 'rightOuter', Box>>;
}

/** The least height of a spread. */
export const HALF_PAGE = PAGE_HEIGHT / 2;
/** How many times its least height a menu's sheet can be: enough for the tallest phones. */
const MOST_STRETCH = 1.35;
/** The smallest side of a menu button, in page pixels. */
export const MIN_TARGET = 68;
const MIN_TARGET_CSS = 44;
/** The most height, in CSS pixels, that thumbs can use below the page. */
const THUMB_ROOM = 170;

export function layOut(viewport: Viewport): Layout {
  const page = fit(viewport, PAGE_WIDTH, PAGE_HEIGHT, 1, THUMB_ROOM);
  const spread = fit(viewport, 2 * PAGE_WIDTH, HALF_PAGE, MOST_STRETCH);
  const isCramped = page.scale * MIN_TARGET < MIN_TARGET_CSS;
  const menu =
    isCramped && spread.scale > page.scale ? spread : fit(viewport, PAGE_WIDTH, PAGE_HEIGHT, MOST_STRETCH);
  return { viewport, page, menu, thumbs: placeThumbs(viewport.safe, page.place) };
}

/** The thumbs' places with the hands changed over. A pair of buttons keeps its order from left to right. */
export const swapHands = ({
  leftOuter,
  leftInner,
  rightInner,
  rightOuter,
}: Layout['thumbs']): Layout['thumbs'] => ({
  leftOuter: rightInner,
  leftInner: rightOuter,
  rightInner: leftInner,
  rightOuter: leftOuter,
});

/** A point on the screen in page pixels, with y up from the page's bottom. */
export const toPage = ({ place, scale }: Sheet, at: Vec): Vec => ({
  x: (at.x - place.x) / scale,
  y: (place.y + place.height - at.y) / scale,
});

/** A sheet that is as large as fits, and up to `stretch` times as high. Spare height goes first to the room below it. */
function fit(
  { safe, pixelRatio }: Viewport,
  width: number,
  leastHeight: number,
  stretch: number,
  roomBelow = 0,
): Sheet {
  const scale = Math.min(safe.width / width, safe.height / leastHeight);
  const height = clamp(safe.height / scale, leastHeight, leastHeight * stretch);
  const above = Math.max(0, safe.height - height * scale - roomBelow) / 2;
  // Text is sharpest when the sheet starts on a whole pixel of the screen.
  const snap = (length: number): number => Math.round(length * pixelRatio) / pixelRatio;
  const x = snap(safe.x + (safe.width - width * scale) / 2);
  return { place: box(x, snap(safe.y + above), width * scale, height * scale), scale, width, height };
}

function placeThumbs(safe: Box, page: Box): Layout['thumbs'] {
  const size = clamp(Math.min(safe.width, safe.height) * 0.235, 64, 110);
  const gap = size * 0.14;
  const bottom = safe.y + safe.height;
  const roomBelow = bottom - (page.y + page.height);
  const y = bottom - size - Math.max(gap, (roomBelow - size) / 2);
  const right = safe.x + safe.width;
  return {
    leftOuter: box(safe.x + gap, y, size, size),
    leftInner: box(safe.x + 2 * gap + size, y, size, size),
    rightInner: box(right - 2 * (gap + size), y, size, size),
    rightOuter: box(right - gap - size, y, size, size),
  };
}
