import type { Rise } from '../rise.ts';
import type { HopperEffect } from './hopper-effect.ts';

export const grace = (ticks: number): HopperEffect => ({
  name: 'grace',
  ticks,
  stacking: 'refresh',
  guards: 'all',
});

export const shield = (ticks: number): HopperEffect => ({
  name: 'shield',
  ticks,
  stacking: 'refresh',
  guards: 'one-hit',
});

export const springShoes = (ticks: number, jump: Rise): HopperEffect => ({
  name: 'spring-shoes',
  ticks,
  stacking: 'refresh',
  jump,
});

export const HEART: HopperEffect = {
  name: 'heart',
  ticks: 0,
  stacking: 'add',
  applied(hopper) {
    hopper.hearts = Math.min(hopper.hearts + 1, hopper.maxHearts);
  },
};
