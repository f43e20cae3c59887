import { expect, it } from 'vitest';
import { box } from '../../../src/engine/render/box.ts';
import { PressGuard } from '../../../src/ui/widgets/menu/press-guard.ts';

function pass(guard, ms) {
  for (let left = ms; left > 0; left -= 10) guard.frame(10);
}

it.each([100, 250, 600])('stays deaf to a player who taps every %i ms, until they stop', (gap) => {
  const guard = new PressGuard();
  guard.notePress();
  guard.open(450);
  for (let taps = 0; taps < 20; taps++) {
    pass(guard, gap);
    expect(guard.isDeaf).toBe(true);
    guard.notePress();
  }
  pass(guard, 700);
  guard.notePress();
  expect(guard.isDeaf).toBe(false);
});

it('keeps still hands waiting no longer than the menu asks, and a menu that was asked for not at all', () => {
  const guard = new PressGuard();
  guard.open(450);
  pass(guard, 440);
  expect(guard.isDeaf).toBe(true);
  pass(guard, 10);
  expect(guard.isDeaf).toBe(false);
  guard.notePress();
  guard.open();
  expect(guard.isDeaf).toBe(false);
});

it('refuses a double tap only on the next menu, in the same place, at once', () => {
  const [guard, under, beside] = [new PressGuard(), box(0, 0, 50, 50), box(100, 0, 50, 50)];
  guard.noteTap({ x: 20, y: 20 }, 1000);
  expect(guard.isUnderDoubleTap(under, 1100)).toBe(false);
  guard.open();
  expect([
    guard.isUnderDoubleTap(under, 1300),
    guard.isUnderDoubleTap(beside, 1300),
    guard.isUnderDoubleTap(under, 1500),
  ]).toEqual([true, false, false]);
});
