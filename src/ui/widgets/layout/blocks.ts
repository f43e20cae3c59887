// What a menu is made of: blocks that measure themselves, and then lay their widgets in the box that they get.
import { box, type Box } from '../../../engine/render/box.ts';
import type { Drawing } from '../../../engine/render/drawing.ts';
import type { Widget } from '../menu/menu.ts';
import { ANY_LENGTH, largestOf, share, span, sumOf, type Span } from './span.ts';

export interface Ruler {
  /** 1 for text of the usual size. */
  readonly zoom: number;
  /** At size 1. */
  readonly widthOf: (text: string) => number;
}

export interface Measured {
  readonly width: Span;
  readonly heightAt: (width: number) => Span;
  /** Back to front. */
  readonly place: (place: Box) => Widget[];
}

export type Block = (ruler: Ruler) => Measured;

/** Blocks, in lists of any depth. What is false or missing is left out. */
export type Content = Block | false | undefined | readonly Content[];

/** Art that is made for its box. */
export type Painter = (width: number, height: number) => Drawing;

export const blocksOf = (content: Content): Block[] =>
  typeof content === 'function' ? [content] : content ? content.flatMap(blocksOf) : [];

export const leaf =
  (width: Span, height: Span, place: Measured['place'] = () => []): Block =>
  () => ({ width, heightAt: () => height, place });

export const gap = (length: number): Block => leaf(span(length), span(0, length));

/** Takes up what is spare, in a row or a column. */
export const spring = leaf(ANY_LENGTH, ANY_LENGTH);

export const painted = (paint: Painter, width: Span, height: Span, spoken?: string): Block =>
  leaf(width, height, (place) => [
    { kind: 'picture', place, drawing: paint(place.width, place.height), spoken },
  ]);

/** The share of its size that a picture gives up before any text gets smaller. */
const GIVE = 0.35;

export function picture(drawing: Drawing, side: number, spoken?: string): Block {
  const length = span(side * (1 - GIVE), side);
  return centred(painted(() => drawing, length, length, spoken));
}

/** A picture that may be as wide as its column, and is larger on a tall page. */
export const illustration = (drawing: Drawing, height: number, spoken?: string): Block =>
  painted(() => drawing, ANY_LENGTH, span(height * (1 - GIVE), height, height * 1.3), spoken);

/** Lays `lengths` end to end about the middle of `length`, and gives where each starts. */
function startsOf(start: number, length: number, lengths: readonly number[]): number[] {
  let next = start + (length - lengths.reduce((sum, one) => sum + one, 0)) / 2;
  return lengths.map((one) => (next += one) - one);
}

export const column =
  (...content: Content[]): Block =>
  (ruler) => {
    const parts = blocksOf(content).map((block) => block(ruler));
    const heightsAt = (width: number): Span[] => parts.map((part) => part.heightAt(width));
    return {
      width: largestOf(parts.map(({ width }) => width)),
      heightAt: (width) => sumOf(heightsAt(width)),
      place({ x, y, width, height }) {
        const heights = share(height, heightsAt(width));
        const tops = startsOf(y, height, heights);
        return parts.flatMap((part, at) => part.place(box(x, tops[at] ?? 0, width, heights[at] ?? 0)));
      },
    };
  };

/** Blocks side by side, whose widths share out the row as `claimsOf` says. */
const across =
  (claimsOf: (widths: Span[]) => Span[]) =>
  (...content: Content[]): Block =>
  (ruler) => {
    const parts = blocksOf(content).map((block) => block(ruler));
    const claims = claimsOf(parts.map(({ width }) => width));
    return {
      width: sumOf(claims),
      heightAt(width) {
        const widths = share(width, claims);
        return { ...largestOf(parts.map((part, at) => part.heightAt(widths[at] ?? 0))), grows: false };
      },
      place({ x, y, width, height }) {
        const widths = share(width, claims);
        const lefts = startsOf(x, width, widths);
        return parts.flatMap((part, at) => part.place(box(lefts[at] ?? 0, y, widths[at] ?? 0, height)));
      },
    };
  };

/** Each block is as wide as it asks. */
export const row = across((widths) => widths);

/** The blocks fill the row and are equally wide, unless a long word needs more. */
export const cells = across((widths) => widths.map(({ least, usual }) => span(least, usual, usual, true)));

/** They are equally wide, whatever they hold. */
export const equalCells = across((widths) => widths.map(() => ({ ...largestOf(widths), grows: true })));

/** Rows of equal cells. A spread may fold between any two. */
export function grid(columns: number, content: Content): Block[] {
  const blocks = blocksOf(content);
  return Array.from({ length: Math.ceil(blocks.length / columns) }, (_, line) =>
    equalCells(Array.from({ length: columns }, (_, at) => blocks[line * columns + at] ?? spring)),
  );
}

/** `block`, with some of its measures or its placing changed. */
export const altered =
  (block: Block, changes: (inner: Measured, ruler: Ruler) => Partial<Measured>): Block =>
  (ruler) => {
    const inner = block(ruler);
    return { ...inner, ...changes(inner, ruler) };
  };

/** No larger than its most, at a point of its box: 0 is the left or top, and 1 the right or bottom. */
const anchored = (block: Block, rightward: number, downward: number): Block =>
  altered(block, (inner) => {
    const within = (room: number): number => Math.min(room, inner.width.most);
    return {
      width: { ...inner.width, grows: false },
      heightAt: (room) => ({ ...inner.heightAt(within(room)), grows: false }),
      place(room) {
        const width = within(room.width);
        const height = Math.min(room.height, inner.heightAt(width).most);
        const [x, y] = [(room.width - width) * rightward, (room.height - height) * downward];
        return inner.place(box(room.x + x, room.y + y, width, height));
      },
    };
  });

/** No larger than its most, in the middle of its box. */
export const centred = (block: Block): Block => anchored(block, 0.5, 0.5);

/** It asks for this width, or more if its words do. A span says how little will do. */
export function roomy(width: number | Span, block: Block): Block {
  const wanted = typeof width === 'number' ? span(0, width) : width;
  return altered(block, (inner) => ({ width: largestOf([inner.width, wanted]) }));
}

/** This wide, or wider if its words ask for it. */
export const wide = (width: number, block: Block): Block => centred(roomy(width, block));

/** About this high, or higher if its words ask for it. A span says just how high. */
export function high(height: number | Span, block: Block): Block {
  const wanted = typeof height === 'number' ? span(height * 0.82, height, height * 1.22) : height;
  return altered(block, ({ heightAt }) => ({
    heightAt: (width) => ({ ...largestOf([heightAt(width), wanted]), grows: wanted.grows }),
  }));
}

export type Margins = readonly [sides: number, top: number, bottom: number];

export const padded = ([sides, top, bottom]: Margins, ...content: Content[]): Block =>
  altered(column(content), (inner) => ({
    width: sumOf([inner.width, span(2 * sides)]),
    heightAt: (width) => sumOf([inner.heightAt(width - 2 * sides), span(top + bottom)]),
    place: ({ x, y, width, height }) =>
      inner.place(box(x + sides, y + top, width - 2 * sides, height - top - bottom)),
  }));

export const backed = (paint: Painter, block: Block): Block =>
  altered(block, (inner) => ({
    place: (place) => [
      { kind: 'picture', place, drawing: paint(place.width, place.height) },
      ...inner.place(place),
    ],
  }));

/** `block` with a badge over one of its top corners. */
export const badged = (block: Block, corner: 'left' | 'right', badge: Content): Block =>
  altered(block, (inner, ruler) => ({
    place: (place) => [
      ...inner.place(place),
      ...anchored(column(badge), corner === 'left' ? 0 : 1, 0)(ruler).place(place),
    ],
  }));

/** For a block that must keep to its place: larger text leaves it as it is. */
export const unzoomed =
  (block: Block): Block =>
  (ruler) =>
    block({ ...ruler, zoom: Math.min(1, ruler.zoom) });
