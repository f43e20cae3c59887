// The effects that the paddle can carry. The rules give them their numbers.
import { Bullet } from '../bullet.ts';
import type { PaddleEffect } from '../paddle.ts';
import { HELD } from './held.ts';

export const resize = (name: string, ticks: number, extraWidth: number): PaddleEffect => ({
  name,
  ticks,
  stacking: 'add',
  extraWidth,
});

export const frozen = (ticks: number): PaddleEffect => ({
  name: 'frozen',
  ticks,
  stacking: 'refresh',
  freezes: true,
});

/** Holds each ball until it is served, or for `holdTicks`. */
export function sticky(ticks: number, holdTicks: number): PaddleEffect {
  const caught = Object.freeze({ ...HELD, ticks: holdTicks });
  return {
    name: 'sticky',
    ticks,
    stacking: 'refresh',
    hitBall: (_paddle, field, ball) => ball.effects.apply(caught, field),
  };
}

/** Fires by itself, so that one thumb can play. Its `amount` is the ticks until the next shot. */
export const gun = (ticks: number, reloadTicks: number): PaddleEffect => ({
  name: 'gun',
  ticks,
  stacking: 'refresh',
  tick(paddle, field, own) {
    if (--own.amount > 0) return;
    own.amount = reloadTicks;
    const muzzle = { x: paddle.x, y: paddle.top + field.rules.bullet.radius };
    const bullet = new Bullet(field.nextId(), muzzle, field.rules.bullet);
    field.bullets.push(bullet);
    field.emit({ type: 'shot', id: bullet.id, ...muzzle });
  },
});

/** Vanishes after `lingerTicks` at rest. Its `amount` is the ticks since it moved. */
export const ghostPaddle = (ticks: number, lingerTicks: number): PaddleEffect => ({
  name: 'ghost-paddle',
  ticks,
  stacking: 'refresh',
  tick(paddle, _field, own) {
    own.amount = paddle.x === paddle.previousX && paddle.y === paddle.previousY ? own.amount + 1 : 0;
    paddle.vanished = own.amount > lingerTicks;
  },
  removed(paddle) {
    paddle.vanished = false;
  },
});

/** The paddle keeps one split, until the player uses it. */
export const SPLIT: PaddleEffect = {
  name: 'split',
  ticks: 0,
  stacking: 'add',
  applied(paddle) {
    paddle.hasSplit = true;
  },
};
