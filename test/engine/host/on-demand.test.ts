import { afterEach, expect, it, vi } from 'vitest';
import { OnDemand } from '../../../src/engine/host/on-demand.ts';

afterEach(() => vi.useRealTimers());

it('fetches once however often it is wanted, and after a failure again only after a pause', async () => {
  vi.useFakeTimers();
  const fetch = vi.fn().mockRejectedValueOnce(new Error('Offline')).mockResolvedValue('art');
  const thing = new OnDemand(fetch);
  const wantFor = async (frames) => {
    for (; frames > 0; frames--) {
      thing.want();
      await vi.advanceTimersByTimeAsync(100);
    }
    return [thing.value, thing.hasFailed, fetch.mock.calls.length];
  };
  expect(await wantFor(10)).toEqual([undefined, true, 1]);
  expect(await wantFor(30)).toEqual(['art', false, 2]);
});
