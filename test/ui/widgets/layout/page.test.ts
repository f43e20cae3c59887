import fc from 'fast-check';
import { expect, test } from 'vitest';
import { box, contains, grow, intersects } from '../../../../src/engine/render/box.ts';
import { MIN_TARGET } from '../../../../src/ui/layout.ts';
import { button, buttonRow } from '../../../../src/ui/widgets/buttons.ts';
import {
  cells,
  column,
  grid,
  illustration,
  picture,
  row,
  wide,
} from '../../../../src/ui/widgets/layout/blocks.ts';
import { label, LINE_PITCH, MIN_SIZE } from '../../../../src/ui/widgets/layout/label.ts';
import { LARGE_TEXT_ZOOM, layOutMenu } from '../../../../src/ui/widgets/layout/page.ts';

const PAGE = box(0, 0, 540, 960);
const TALL = box(0, 0, 540, 1168);
const SPREAD = box(0, 0, 1080, 480);
const ART = { width: 10, height: 10, paint() {} };

const widthOf = (text) => [...text].reduce((sum, letter) => sum + (/[W漢]/.test(letter) ? 1 : 0.4), 0);
const layOut = (body, sheet = PAGE, zoom = 1) => layOutMenu({ body }, sheet, { zoom, widthOf });
const choice = (text) => ({ name: text, label: text, action() {} });
const labelsOf = (widgets) =>
  widgets.flatMap((one) => one.parts ?? one).filter(({ kind }) => kind === 'label');
const isWithin = ({ x, y, width, height }, outer) =>
  contains(grow(outer, 0.01), { x, y }) && contains(grow(outer, 0.01), { x: x + width, y: y + height });

const word = fc.string({ unit: fc.constantFrom('a', 'a', 'W', '漢'), minLength: 1, maxLength: 6 });
const words = fc.array(word, { minLength: 1, maxLength: 4 }).map((some) => some.join(' '));
const leaves = fc.oneof(
  fc.tuple(words, fc.integer({ min: 18, max: 70 })).map(([text, size]) => label(text, size)),
  words.map((text) => button(choice(text))),
  fc.integer({ min: 20, max: 120 }).map((side) => picture(ART, side)),
);
const few = (blocks) => fc.array(blocks, { minLength: 1, maxLength: 3 });
const stacks = fc.oneof(
  leaves,
  fc.tuple(leaves, leaves).map((both) => column(both)),
);
const lines = fc.tuple(
  fc.constantFrom(row, cells, (blocks) => grid(3, blocks)),
  few(stacks),
);
const menus = fc.tuple(
  fc.array(
    lines.map(([across, blocks]) => across(blocks)),
    { maxLength: 3 },
  ),
  fc.constantFrom(PAGE, TALL, SPREAD),
  fc.constantFrom(1, LARGE_TEXT_ZOOM),
);

test('whatever a menu says, its widgets lie apart on one page, and hold their words whole', () => {
  fc.assert(
    fc.property(menus, ([body, sheet, zoom]) => {
      const { widgets } = layOut(body, sheet, zoom);
      widgets.forEach(({ kind, place, parts = [] }, index) => {
        expect(isWithin(place, box(place.x < 540 ? 0 : 540, 0, 540, sheet.height))).toBe(true);
        expect(widgets.slice(0, index).some((other) => intersects(grow(place, -0.01), other.place))).toBe(
          false,
        );
        expect(parts.every((part) => isWithin(part.place, place))).toBe(true);
        if (kind === 'button') expect(Math.min(place.width, place.height)).toBeGreaterThan(MIN_TARGET - 0.01);
      });
      for (const { text, lines, size, place } of labelsOf(widgets)) {
        expect(size).toBeGreaterThanOrEqual(MIN_SIZE);
        expect(lines.length * size * LINE_PITCH).toBeLessThan(place.height + 0.01);
        expect(Math.max(...lines.map(widthOf)) * size).toBeLessThan(place.width + 0.1);
        expect(lines.join(' ').match(/[aW]+/g)).toEqual(text.match(/[aW]+/g));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('text keeps its size and its own line breaks, and wraps to lines of about one length', () => {
  const [kept, wrapped] = layOut([
    label('aim for\n\nred', 40),
    label('a b c d e f g h i j '.repeat(3), 30),
  ]).widgets;
  expect(kept).toMatchObject({ size: 40, lines: ['aim for', '', 'red'] });
  expect(wrapped.size).toBe(30);
  expect(Math.abs(wrapped.lines[0].length - wrapped.lines[1].length)).toBeLessThan(8);
});

test('a button widens for a longer label, and a long word takes room from its neighbours', () => {
  const widthsOf = (block) => layOut([block]).widgets.map(({ place }) => Math.round(place.width));
  expect(widthsOf(wide(300, button(choice('Play'))))).toEqual([300]);
  expect(widthsOf(wide(300, button(choice('Play the very same level'))))[0]).toBeGreaterThan(400);
  const [short, long, other] = widthsOf(buttonRow(90, ['Menu', 'Wiederholungsliste', 'Share'].map(choice)));
  expect(short).toBe(other);
  expect(long).toBeGreaterThan(short * 1.5);
});

test('larger text takes room from pictures, and gets smaller only when they have none to give', () => {
  const page = (count) => [illustration(ART, 400), Array.from({ length: count }, () => label('a', 30))];
  const roomy = layOut(page(14), PAGE, LARGE_TEXT_ZOOM);
  expect(roomy.zoom).toBe(LARGE_TEXT_ZOOM);
  expect(roomy.widgets[0].place.height).toBeLessThan(400);
  const crowded = layOut(page(18), PAGE, LARGE_TEXT_ZOOM);
  expect(crowded.zoom).toBeLessThan(LARGE_TEXT_ZOOM);
  expect(crowded.widgets.every(({ place }) => isWithin(place, PAGE))).toBe(true);
});

test('a spread folds a list in its middle, and keeps its order', () => {
  const { widgets } = layOut([[...'abcdefgh'].map((name) => button(choice(name)))], SPREAD);
  expect(widgets.map(({ name, place }) => (place.x < 540 ? name : name.toUpperCase())).join('')).toBe(
    'abcdEFGH',
  );
});
