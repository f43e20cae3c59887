import { expect, test, vi } from 'vitest';
import { tiltSteer } from '../../../src/engine/host/input/steering.ts';
import { rollOf, Tilt } from '../../../src/engine/host/input/tilt.ts';
import { standInPage } from '../../support/page.ts';

test('the roll is that of the screen, whichever way up it is', () => {
  expect(rollOf(0, 15, 0)).toBeCloseTo(15);
  expect(rollOf(0, 15, 180)).toBeCloseTo(-15);
  expect(rollOf(15, -40, 90)).toBeCloseTo(15);
  expect(rollOf(15, 40, 270)).toBeCloseTo(-15);
});

test('a phone held upright does not lurch where its angles flip', () => {
  expect(rollOf(89, 85, 0)).toBeCloseTo(1, 1);
  expect(rollOf(91, -85, 0)).toBeCloseTo(1, 1);
});

test('a tremble does not steer, and a wrist can steer fully', () => {
  expect([1, 30, -30].map(tiltSteer)).toEqual([0, 1, -1]);
  expect(tiltSteer(11.6)).toBeCloseTo(0.5);
});

test.each([
  ['an iPad, whose screen counts from landscape', { orientation: 0 }, 90],
  ['a browser without window.orientation', {}, 0],
])('held upright, rolling steers and tipping forward does not, on %s', async (_, window, angle) => {
  const send = standInPage({ window });
  vi.stubGlobal('screen', { orientation: { angle } });
  const tilt = new Tilt();
  await tilt.start();
  await send('deviceorientation', { beta: 40, gamma: 0 });
  expect(tilt.roll).toBeCloseTo(0);
  await send('deviceorientation', { beta: 0, gamma: 15 });
  expect(tilt.roll).toBeCloseTo(15);
});
