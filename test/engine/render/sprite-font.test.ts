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
afterEach(() => vi.unstubAllGlobals());

const draw = (text) => font.draw(stage.front, text, 0, 0, { size: 24, tint: 0, halo: 0xffffff });
const timesPainted = (text) => written.filter((note) => note.text === text).length;

test.each([
  ['Привет 你好', 'ltr'],
  ['Łódź', 'ltr'],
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
  for (let score = 0; score < 20; score++) draw(`Юля · ${score}`);
  expect(written.map(({ text }) => text).filter((text) => text.length > 1)).toEqual(['Юля']);
});

test('any number of phrases take the same room, and leave one that is on show alone', () => {
  const before = structuredClone(textures());
  for (let level = 0; level < 100; level++) ['Юля', `Уровень ${level}`].forEach(draw);
  draw('Уровень 0');
  expect([timesPainted('Юля'), timesPainted('Уровень 0')]).toEqual([1, 2]);
  expect(textures()).toEqual(before);
});

test('a phrase is painted again when its font arrives', () => {
  draw('Łódź');
  stage.repaint();
  draw('Łódź');
  expect(timesPainted('Łódź')).toBe(2);
});
