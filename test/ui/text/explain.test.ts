import compile from 'icu-minify/compile';
import { expect, it } from 'vitest';
import { problemsOf, Refusal } from '../../../src/engine/sim/problem.ts';
import { readLevels } from '../../../src/entities/bricks/levels/read-level-set.ts';
import { explain, wordProblem } from '../../../src/ui/text/explain.ts';

it("words a refusal from its problem, and not from the error's message", () => {
  const problem = problemsOf({ at: compile('Zeile {line}: {cause}'), empty: 'Leer.' });
  const refusal = new Refusal(problem('at', { line: 3, cause: problem('empty') }));
  refusal.message = 'Line 3: Empty.';
  expect(explain(refusal)).toBe('Zeile 3: Leer.');
});

it('passes on the message of any other error', () => {
  expect([new TypeError('Out of ink'), 'thrown text'].map(explain)).toEqual(['Out of ink', 'thrown text']);
});

it("words a reader's warning, and leaves the file's own text alone", () => {
  const { warnings } = readLevels('{"levels": [{"grid": ["1"]},\n{"grid": "{line}"}]}');
  expect(warnings.map(wordProblem)).toEqual([
    'Line 2: "grid" must be a list, but is "{line}". Level 2 is left out.',
  ]);
});
