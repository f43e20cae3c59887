// Where an attack starts, and which way it goes. Speeds are in pixels a second.
import { wrap } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, perTick } from '../../../engine/sim/units.ts';
import { normalise, scale, subtract } from '../../../engine/sim/vec.ts';
import type { Attack } from './fight-rules.ts';

type Aim = Attack['aim'];

/** 1 or -1: the way from `x` to the nearer side of the page. */
const outward = (x: number): number => (x < PAGE_WIDTH / 2 ? -1 : 1);

/** From the eye. Each of `asides` is how far to the paddle's side one shot lands. */
export const fromEye =
  (speed: number, asides: readonly number[] = [0]): Aim =>
  ({ x, bottom: y }, lane) =>
    asides.map((aside) => {
      const way = normalise(subtract({ x: lane.x + aside, y: lane.y }, { x, y }));
      return { x, y, velocity: scale(way, perTick(speed)) };
    });

/** At `height` over the paddle, and `asides` from it, round the page's edge if need be. */
export const overPaddle =
  (height: number, asides: readonly number[] = [0], fallSpeed = 0): Aim =>
  (_eye, { x, y }) =>
    asides.map((aside) => ({
      x: wrap(x + aside, PAGE_WIDTH),
      y: y + height,
      velocity: { x: 0, y: -perTick(fallSpeed) },
    }));

/** On the paddle, and then off by the nearer side, so that the way to the middle is safe. */
export const rollingOff =
  (height: number, speed: number): Aim =>
  (_eye, { x, y }) => [{ x, y: y + height, velocity: { x: outward(x) * perTick(speed), y: 0 } }];

/** At `height` over the lane and `inset` from the side that is nearer the paddle, heading inward. */
export const fromNearSide =
  (inset: number, height: number, speed = 0): Aim =>
  (_eye, { x, y }) => [
    {
      x: PAGE_WIDTH / 2 + outward(x) * (PAGE_WIDTH / 2 - inset),
      y: y + height,
      velocity: { x: -outward(x) * perTick(speed), y: 0 },
    },
  ];
