import { expect, it } from 'vitest';
import { Sequencer } from '../../../../src/engine/host/audio/sequencer.ts';

const TUNE = {
  stepSeconds: 0.25,
  layers: [
    ['a', 'b', 'c'],
    ['x', undefined],
  ],
};

function listen(sequencer, layers, from, to, frameSeconds = 1 / 60) {
  const heard = [];
  for (let now = from; now < to; now += frameSeconds)
    sequencer.advance(TUNE, layers, now, (note, at) => heard.push(`${note}@${at}`));
  return heard;
}

it.each([1 / 144, 1 / 60, 1 / 8])('keeps time with frames of %f s', (frameSeconds) => {
  expect(listen(new Sequencer(), 1, 0, 0.8, frameSeconds)).toEqual(['a@0', 'b@0.25', 'c@0.5', 'a@0.75']);
});

it('plays more layers on request, each looping at its own length', () => {
  expect(listen(new Sequencer(), 2, 0, 0.8)).toEqual(['a@0', 'x@0', 'b@0.25', 'c@0.5', 'x@0.5', 'a@0.75']);
});

it('carries on from the same step after a pause, without catching up', () => {
  const sequencer = new Sequencer();
  listen(sequencer, 1, 0, 0.3);
  expect(listen(sequencer, 1, 60, 60.3)).toEqual(['c@60', 'a@60.25']);
});
