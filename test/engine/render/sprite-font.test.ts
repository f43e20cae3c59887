import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fontOf, lazyAtlas } from '../../../src/ui/views/common-atlas.ts';
import { ghostName } from '../../../src/ui/views/ghost.ts';
import { standInStage } from '../../support/canvas.ts';

let stage, written, textures, font;
beforeEach(() => {
  ({ stage, written, textures } = standInStage());
  const atlas = lazyAtlas({})();
  stage.useAtlas(atlas);
  font = fontOf(atlas.frames);
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const draw = (text) => font.draw(stage.front, text, 0, 0, { size: 24, tint: 0, halo: 0xffffff });
const timesPainted = (text) => written.filter((note) => note.text === text).length;

test.each([
  ['नमस्ते', 'ltr'],
  ['🎉 مرحبا!', 'rtl'],
])('%s is painted whole and once, and drawn as one sprite', (text, direction) => {
  const sprites = vi.spyOn(stage.front, 'draw');
  draw(text);
  draw(text);
  expect(written).toEqual([{ text, direction }]);
  expect(sprites).toHaveBeenCalledTimes(2);
  expect(ghostName(text, font)).toBe(text);
});

test('a name is not painted again as the score beside it changes', () => {
  for (let score = 0; score < 20; score++) draw(`Γιώτα · ${score}`);
  expect(written.map(({ text }) => text).filter((text) => text.length > 1)).toEqual(['Γιώτα']);
});

test.each([
  ['phrases', 'Γιώτα', (index) => `Πίστα ${index}`],
  ['letters', 'Ю', (index) => String.fromCodePoint(0x4e00 + index)],
])('any number of %s take the same room, and leave one that is on show alone', (_, kept, passing) => {
  const before = structuredClone(textures());
  for (let index = 0; index < 200; index++) [kept, passing(index)].forEach(draw);
  draw(passing(0));
  expect([timesPainted(kept), timesPainted(passing(0))]).toEqual([1, 2]);
  expect(textures()).toEqual(before);
});

test.each(['Höhe', 'Стена', 'かべ、壁', '벽'])(
  'each letter of %s is painted once, whatever is beside it',
  (word) => {
    for (let score = 0; score < 20; score++) draw(`${word} ${score}\u202f000`);
    expect([...word].map(timesPainted)).toEqual([...word].map(() => 1));
  },
);

test.each(['Łódź', 'Γιώτα'])('%s is painted again when its font arrives', (text) => {
  draw(text);
  const once = written.length;
  stage.repaint();
  draw(text);
  expect(written.length).toBe(2 * once);
});

test.each(['Weiter ', 'つづく', 'Πίστα '])('a long line of %s shrinks to its room', (word) => {
  const sprites = vi.spyOn(stage.front, 'draw');
  font.draw(stage.front, word.repeat(20), 0, 0, { size: 36, tint: 0, room: 200 });
  for (const [frame, x, , scale] of sprites.mock.calls)
    expect(Math.abs(x) + (frame.width * scale) / 2).toBeLessThan(110);
  expect(sprites).toHaveBeenCalled();
});

test.each([
  [0.2, [3, 6, 7], [0, 0, 8]],
  [1, [7, 7, 7], [8, 8, 8]],
])(
  'at alpha %s, new letters are painted by %j, and the line shows whole or not at all',
  (alpha, ...wanted) => {
    // Each letter takes 3 ms.
    vi.spyOn(performance, 'now').mockImplementation(() => 3 * written.length);
    const sprites = vi.spyOn(stage.front, 'draw');
    const [painted, shown] = [[], []];
    for (let frame = 0; frame < 3; frame++) {
      sprites.mockClear();
      font.draw(stage.front, 'Steering', 0, 0, { size: 24, tint: 0 }, alpha);
      painted.push(written.length);
      shown.push(sprites.mock.calls.length);
    }
    expect([painted, shown]).toEqual(wanted);
  },
);
