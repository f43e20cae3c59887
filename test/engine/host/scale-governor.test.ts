import { expect, test } from 'vitest';
import { ScaleGovernor } from '../../../src/engine/host/scale-governor.ts';

/** Plays 20 s on a device whose frames take `frameMs(scale)`, and returns the scale that it ends on. */
function settle(frameMs, governor = new ScaleGovernor()) {
  for (let now = 0, frame = 0; now < 20_000; frame++) {
    const elapsed = frameMs(governor.scale, frame);
    governor.note(elapsed);
    now += elapsed;
  }
  return governor.scale;
}
const onVsync = (ms) => Math.ceil(ms / 16.7) * 16.7;

test('a device that keeps up stays at full scale, stalls and all', () => {
  expect(settle((_, frame) => (frame % 40 === 0 ? 120 : 16.7))).toBe(1);
});

test('a device short of fill rate gets the highest scale that it can hold', () => {
  expect(settle((scale) => onVsync(24 * scale * scale))).toBe(0.8);
  expect(settle((scale) => onVsync(33 * scale * scale))).toBe(0.64);
  expect(settle((scale) => onVsync(200 * scale * scale))).toBe(0.5);
});

test('a screen held to 30 Hz gets its full scale back', () => {
  expect(settle(() => 33.3)).toBe(1);
});

test('a device that slows as it warms is helped then', () => {
  const governor = new ScaleGovernor();
  expect(settle(() => 16.7, governor)).toBe(1);
  expect(settle((scale) => onVsync(24 * scale * scale), governor)).toBe(0.8);
});
