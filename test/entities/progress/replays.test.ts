import { expect, it } from 'vitest';
import { readReplay } from '../../../src/engine/replay/replay-text.ts';
import { REPLAYS_FORMAT, withReplay } from '../../../src/entities/progress/replays.ts';
import { UNFINISHED_FORMAT } from '../../../src/entities/progress/unfinished-run.ts';
import shelf from '../../fixtures/replays/shelf-v1.json';
import unfinished from '../../fixtures/replays/unfinished-v1.json';

it('opens version 1 of the kept replays and of an unfinished run, whole', () => {
  expect(REPLAYS_FORMAT.read(shelf)).toEqual(shelf);
  expect(readReplay(shelf.runs.classic.best.text).score).toBe(shelf.runs.classic.best.score);
  expect(UNFINISHED_FORMAT.read(unfinished)).toEqual(unfinished);
  expect(readReplay(unfinished.run.text).seed).toBe(unfinished.run.seed);
});

it('keeps the last run and the best, the earlier among equals', () => {
  const runs = [10, 30, 30, 20].map((score, index) => ({ score, text: `run ${index}` }));
  const kept = runs.reduce((kept, run) => withReplay(kept, 'arcade', run), REPLAYS_FORMAT.empty);
  expect(kept.runs).toEqual({ arcade: { best: runs[1], last: runs[3] } });
});
