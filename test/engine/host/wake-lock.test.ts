import { expect, test, vi } from 'vitest';
import { WakeLock } from '../../../src/engine/host/wake-lock.ts';
import { standInPage } from '../../support/page.ts';

test('a lock that is refused for want of a gesture is asked for at the next one, and only then', async () => {
  const release = vi.fn();
  const request = vi
    .fn()
    .mockRejectedValueOnce(new DOMException('', 'NotAllowedError'))
    .mockResolvedValue({ release });
  const send = standInPage({ navigator: { wakeLock: { request } } });
  const lock = new WakeLock();
  for (let frame = 0; frame < 3; frame++) {
    lock.want(true);
    await send('pointermove');
  }
  expect(request).toHaveBeenCalledTimes(1);
  await send('touchend');
  await send('touchend');
  expect(request).toHaveBeenCalledTimes(2);

  lock.want(false);
  await send('touchend');
  expect([request.mock.calls.length, release.mock.calls.length]).toEqual([2, 1]);
});
