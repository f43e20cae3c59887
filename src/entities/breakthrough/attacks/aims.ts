// Where an attack's threats start, and which way they go. Speeds are in pixels a second.
import { clamp, wrap } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick } from '../../../engine/sim/units.ts';
import { normalise, scale, subtract } from '../../../engine/sim/vec.ts';
import type { Attack } from './threat.ts';

type Aim = Attack['aim'];

export const atSource: Aim = (_world, { x, y }) => [{ x, y }];

/** Down from the source. Each of `drifts` is one threat's sideways speed. */
export const dropped =
  (speed: number, drifts: readonly number[] = [0]): Aim =>
  (_world, { x, bottom }) =>
    drifts.map((drift) => ({ x, y: bottom, velocity: { x: perTick(drift), y: -perTick(speed) } }));

/** From the source at the middle of the hopper's hop. Each of `asides` is how far to its side one threat goes. */
export const atHopper =
  (speed: number, asides: readonly number[] = [0]): Aim =>
  ({ arena, hopper }, { x, bottom: y }) =>
    asides.map((aside) => {
      const goal = { x: hopper.x + aside, y: arena.floorY + hopper.rules.jump.height * (2 / 3) };
      return { x, y, velocity: scale(normalise(subtract(goal, { x, y })), perTick(speed)) };
    });

/** At `height` above the floor: over the hopper, and `asides` from it, round the page's edge if need be. */
export const overHopper =
  (height: number, asides: readonly number[] = [0], fallSpeed = 0): Aim =>
  ({ arena, hopper }) =>
    asides.map((aside) => ({
      x: wrap(hopper.x + aside, PAGE_WIDTH),
      y: arena.floorY + height,
      velocity: { x: 0, y: -perTick(fallSpeed) },
    }));

/** At `height` above the floor and `inset` from a side of the page, heading for the other side. */
export const fromSide =
  (side: 'near' | 'far', inset: number, height: number, speed: number): Aim =>
  ({ arena, hopper }) => {
    const isLeft = hopper.x < PAGE_WIDTH / 2 === (side === 'near');
    const velocity = { x: perTick(isLeft ? speed : -speed), y: 0 };
    return [{ x: isLeft ? inset : PAGE_WIDTH - inset, y: arena.floorY + height, velocity }];
  };

/** On the floor's platform that is nearest the hopper, if more than `fewestLeft` stand. */
export const atPlatform =
  (fewestLeft: number): Aim =>
  ({ floor, hopper }) => {
    const gapTo = ({ left, right }: { left: number; right: number }): number =>
      Math.abs(clamp(hopper.x, left, right) - hopper.x);
    const nearest = floor.toSorted((a, b) => gapTo(a) - gapTo(b));
    return floor.length > fewestLeft ? nearest.slice(0, 1).map(({ x, y }) => ({ x, y })) : [];
  };
