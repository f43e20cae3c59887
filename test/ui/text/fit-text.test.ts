import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitText, LINE_PITCH } from '../../../src/ui/text/fit-text.ts';

const emsOf = (letter) => (/[W漢]/.test(letter) ? 1 : 0.4);
const typeface = {
  widthOf: (text, size) => [...text].reduce((sum, letter) => sum + emsOf(letter) * size, 0),
};
const fit = (text, size, width, height) => fitText(text, size, { width, height }, typeface);

test('text that fits keeps its size, and its own line breaks', () => {
  expect(fit('Play', 40, 200, 60)).toEqual({ size: 40, lines: ['Play'] });
  expect(fit('aim for the\n\nred', 20, 60, 100)).toEqual({ size: 20, lines: ['aim for', 'the', '', 'red'] });
});

test('a label shrinks rather than leave its one line or break a word', () => {
  expect(fit('Race the ghost', 40, 140, 60).lines).toEqual(['Race the ghost']);
  expect(fit('Play Breakthrough', 40, 120, 200).lines).toEqual(['Play', 'Breakthrough']);
});

test.each(['W', '漢'])('40 times %s is shown whole in a heading', (letter) => {
  const { size, lines } = fit(letter.repeat(40), 66, 350, 96);
  expect(lines.join('')).toBe(letter.repeat(40));
  expect(lines[0].length * size).toBeLessThanOrEqual(350);
});

test('no text leaves its box', () => {
  const texts = fc.string({ unit: fc.constantFrom('W', '漢', 'a', ' ', '\n'), maxLength: 300, size: 'max' });
  const between = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(
      texts,
      between(18, 66),
      between(60, 500),
      between(30, 300),
      (text, largest, width, height) => {
        const { size, lines } = fit(text, largest, width, height);
        for (const line of lines) expect(typeface.widthOf(line, size)).toBeLessThan(width + 0.1);
        expect(lines.length).toBeLessThanOrEqual(Math.max(1, height / (size * LINE_PITCH)));
      },
    ),
    { seed: 1 },
  );
});
