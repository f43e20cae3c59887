import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  actionShortOfKeys,
  ACTIONS,
  gainOf,
  SETTINGS_FORMAT,
  withKey,
} from '../../../src/entities/progress/settings.ts';
import fixture from '../../fixtures/settings-v1.json' with { type: 'json' };

test('version 1 opens whole', () => {
  expect(SETTINGS_FORMAT.read(fixture)).toEqual(fixture);
});

test('a sensitivity runs from a half to double', () => {
  expect([0, 5, 10].map(gainOf)).toEqual([0.5, 1, 2]);
});

test('a key that is taken trades places', () => {
  const keys = withKey(SETTINGS_FORMAT.empty.keys, 'fire', 0, { code: 'KeyW', cap: 'W' });
  expect([keys.fire[0].code, keys.up[1].code]).toEqual(['KeyW', 'Space']);
  expect(SETTINGS_FORMAT.empty.keys.fire[0].code).toBe('Space');
});

test('no key ever does two things', () => {
  const code = fc.constantFrom('KeyA', 'KeyD', 'KeyJ', 'Space', 'ArrowLeft', 'KeyM');
  const choices = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.constantFrom(0, 1), code));
  fc.assert(
    fc.property(choices, (made) => {
      let { keys } = SETTINGS_FORMAT.empty;
      for (const [action, slot, code] of made) {
        keys = withKey(keys, action, slot, { code, cap: code });
        expect(keys[action][slot].code).toBe(code);
      }
      const codes = Object.values(keys).flatMap((pair) => pair.flatMap((key) => key?.code ?? []));
      expect(new Set(codes).size).toBe(codes.length);
    }),
    { seed: 1 },
  );
});

test('tells which action a change has left short of a key', () => {
  const { keys } = SETTINGS_FORMAT.empty;
  const taken = (code, slot) => actionShortOfKeys(withKey(keys, 'fire', slot, { code, cap: code }));
  expect([taken('KeyA', 1), taken('KeyP', 1), taken('KeyW', 1), taken('KeyA', 0)]).toEqual([
    'left',
    'pause',
    undefined,
    undefined,
  ]);
});
