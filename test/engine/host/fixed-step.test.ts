import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FixedStep, MAX_FRAME_MS } from '../../../src/engine/host/fixed-step.ts';
import { createBot, createGame } from '../../../src/headless.ts';

const TICKS = 2500;

/** The bot's run at one tick, when frames take as long as `frameMs` says. */
function playWithFrames(frameMs) {
  const game = createGame({ mode: 'classic', seed: 5 });
  const bot = createBot(game);
  const clock = new FixedStep();
  for (let frame = 0; game.tick < TICKS; frame++) {
    clock.advance(frameMs(frame), () => game.tick < TICKS && game.step(bot()));
  }
  return game.snapshot();
}

describe('the fixed step', () => {
  const reference = playWithFrames(() => 8);

  it.each([30, 60, 120, 144])('plays the same run at %i Hz', (hertz) => {
    expect(reference.score).toBeGreaterThan(3000);
    expect(playWithFrames(() => 1000 / hertz)).toEqual(reference);
  });

  it('plays the same run with stalls', () => {
    expect(playWithFrames((frame) => (frame % 40 === 0 ? 3000 : (frame * 7) % 23))).toEqual(reference);
  });

  it.each([30, 60, 120, 144])('plays 125 ticks a second at %i Hz', (hertz) => {
    const clock = new FixedStep();
    let ticks = 0;
    for (let frame = 0; frame < 10 * hertz; frame++) clock.advance(1000 / hertz, () => ticks++);
    expect(ticks + clock.blend).toBeCloseTo(1250, 6);
  });

  it.each([120, 144, 240])(
    'shows a tick in an urgent frame at %i Hz, and then pays the time back',
    (hertz) => {
      const clock = new FixedStep();
      let ticks = 0;
      for (let frame = 0; frame < 10 * hertz; frame++) {
        const [before, isUrgent] = [ticks, frame % 23 === 0 && frame < 9 * hertz];
        clock.advance(1000 / hertz, () => ticks++, isUrgent);
        if (isUrgent) expect(ticks + clock.blend).toBeGreaterThan(before + 1.24);
      }
      expect(ticks + clock.blend).toBeCloseTo(1250, 6);
    },
  );

  it('cannot be sped up by a press in every frame', () => {
    const clock = new FixedStep();
    let ticks = 0;
    for (let frame = 0; frame < 2400; frame++) clock.advance(1000 / 240, () => ticks++, true);
    expect(ticks * 8).toBeLessThan(10_000 + MAX_FRAME_MS + 8);
  });

  it('loses no time but that of stalls, and blends within one tick', () => {
    fc.assert(
      fc.property(fc.array(fc.double({ min: 0, max: 500, noNaN: true })), (frames) => {
        const clock = new FixedStep();
        let ticks = 0;
        for (const frame of frames) clock.advance(frame, () => ticks++);
        const played = frames.reduce((total, frame) => total + Math.min(frame, MAX_FRAME_MS), 0);
        expect((ticks + clock.blend) * 8).toBeCloseTo(played, 6);
        expect(clock.blend).toBeGreaterThanOrEqual(0);
        expect(clock.blend).toBeLessThan(1);
      }),
      { seed: 1 },
    );
  });
});
