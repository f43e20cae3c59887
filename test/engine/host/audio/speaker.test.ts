import { afterEach, expect, test, vi } from 'vitest';
import { Speaker } from '../../../../src/engine/host/audio/speaker.ts';
import { standInPage } from '../../../support/page.ts';

vi.mock('../../../../src/engine/host/audio/synth.ts', () => ({
  Synth: class {
    constructor(private readonly context) {}
    setVolume() {}
    play = () => (this.context.notes++, this.context.heard.add('note'));
    hold = () => (this.context.heard.add('loop'), () => undefined);
  },
}));
afterEach(() => vi.useRealTimers());

const TUNE = { stepSeconds: 0.1, layers: [[[]]] };
const LOOP = [];

/** A speaker that has played for a minute. As in WebKit bug 263627, a stuck context still says that it runs. */
async function playing() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const contexts = [];
  vi.stubGlobal(
    'AudioContext',
    class {
      state = 'running';
      currentTime = 0;
      heard = new Set();
      notes = 0;
      constructor() {
        contexts.push(this);
      }
      resume = async () => (this.state = 'running');
      close = async () => (this.state = 'closed');
    },
  );
  const send = standInPage();
  const speaker = new Speaker(() => ({ effects: 1, music: 1 }));
  const play = (seconds, { isStuck = false } = {}) => {
    for (let frame = 0; frame < seconds * 10; frame++) {
      if (!isStuck) contexts.at(-1).currentTime += 0.1;
      vi.advanceTimersByTime(100);
      speaker.music(TUNE, 1);
      speaker.sustain(LOOP);
      speaker.endFrame(100);
    }
  };
  await send('touchend');
  play(60);
  return { contexts, speaker, play, tap: () => send('touchend') };
}

test('a context whose clock has stopped is rebuilt at the next tap, with its music and loops', async () => {
  const { contexts, play, tap } = await playing();
  play(1, { isStuck: true });
  await tap();
  play(1);
  expect(contexts.map(({ state }) => state)).toEqual(['closed', 'running']);
  expect(contexts[1].heard).toEqual(new Set(['note', 'loop']));
});

test('a context that works, or is only interrupted, is kept', async () => {
  const { contexts, play, tap } = await playing();
  await tap();
  contexts[0].state = 'interrupted';
  play(1, { isStuck: true });
  await tap();
  await tap();
  expect(contexts.map(({ state }) => state)).toEqual(['running']);
});

test('a sound that is asked for in every frame repeats twenty times a second, and holds no other back', async () => {
  const { contexts, speaker } = await playing();
  const [rattle, before] = [[], contexts[0].notes];
  for (let frame = 0; frame < 60; frame++) {
    for (const sound of [rattle, rattle, []]) speaker.play(sound);
    speaker.endFrame(1000 / 60);
  }
  expect(contexts[0].notes - before).toBe(20 + 60);
});
