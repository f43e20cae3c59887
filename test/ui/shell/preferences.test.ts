import { expect, test, vi } from 'vitest';
import { Tilt } from '../../../src/engine/host/input/tilt.ts';
import { Signal } from '../../../src/engine/host/signal.ts';
import { SETTINGS_FORMAT } from '../../../src/entities/progress/settings.ts';
import { Preferences } from '../../../src/ui/shell/preferences.ts';
import { standInPage } from '../../support/page.ts';

function open(globals, settings = {}) {
  const send = standInPage({ ...globals, document: { documentElement: { classList: { toggle() {} } } } });
  const store = { value: { ...SETTINGS_FORMAT.empty, ...settings }, changed: new Signal() };
  const tilt = new Tilt();
  return { send, tilt, preferences: new Preferences({ of: () => store }, { tilt, device: 'touch' }) };
}

test('tilt is asked for until a touch counts as a tap, without unsettling the menu meanwhile', async () => {
  const requestPermission = vi.fn().mockRejectedValue(new DOMException('', 'NotAllowedError'));
  const { send, tilt } = open(
    { window: { DeviceOrientationEvent: { requestPermission } } },
    { steersByTilt: true },
  );
  await send('touchend');
  const changed = vi.fn();
  tilt.stateChanged.listen(changed);
  await send('touchend');
  expect([tilt.state, changed.mock.calls]).toEqual(['refused', []]);
  requestPermission.mockResolvedValue('granted');
  await send('touchend');
  expect(tilt.state).toBe('silent');
});

test.each([
  [undefined, 1],
  [{ hasBeenActive: true }, 1],
  [{ hasBeenActive: false }, 0],
])('with a userActivation of %j, a hit vibrates %i times', (userActivation, times) => {
  const vibrate = vi.fn();
  open({ navigator: { vibrate, userActivation } }).preferences.vibrate(40);
  expect(vibrate).toHaveBeenCalledTimes(times);
});
