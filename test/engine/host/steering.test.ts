import { describe, expect, it } from 'vitest';
import { ButtonSteering, DragSteering } from '../../../src/engine/host/input/steering.ts';

const repeat = (count, next) => Array.from({ length: count }, next);
const sum = (values) => values.reduce((total, value) => total + value, 0);

describe('steering by buttons', () => {
  it('makes a tap a small step and a hold full speed, and stops at once', () => {
    const steering = new ButtonSteering();
    const steers = repeat(20, () => steering.next(false, true));
    expect(sum(steers.slice(0, 6)) * 6.4).toBeLessThan(20);
    expect(steers.at(-1)).toBe(1);
    expect(steering.next(false, false)).toBe(0);
  });

  it('follows the later of two held buttons, then the one that is left', () => {
    const steering = new ButtonSteering();
    steering.next(false, true);
    expect(repeat(3, () => Math.sign(steering.next(true, true)))).toEqual([-1, -1, -1]);
    expect(Math.sign(steering.next(false, true))).toBe(1);
  });
});

describe('steering by drag', () => {
  it('covers the dragged distance, no faster than full speed', () => {
    const steering = new DragSteering(8);
    steering.drag(-20);
    expect(repeat(4, () => steering.next())).toEqual([-1, -1, -0.5, 0]);
  });

  it('turns at once when the finger does', () => {
    const steering = new DragSteering(8);
    steering.drag(200);
    steering.drag(-8);
    expect(repeat(2, () => steering.next())).toEqual([-1, 0]);
  });
});
