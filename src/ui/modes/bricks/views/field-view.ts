import { BRICKS_SOUNDS } from '../../../../../assets/sounds/bricks.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { clamp, lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH, secondsToTicks } from '../../../../engine/sim/units.ts';
import type { BricksGame } from '../../../../entities/bricks/bricks-game.ts';
import type { EffectTimer } from '../../../../entities/bricks/effects/timers.ts';
import type { BricksEvent } from '../../../../entities/bricks/events.ts';
import { ease } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { BricksKit } from './bricks-kit.ts';
import { drawShape } from './shape-sprites.ts';
import type { Lighting } from './wall-view.ts';

const FLOOR_LINKS = 9;
/** The floor's links shrink over its last ticks, as a warning. */
const FLOOR_WARNING_TICKS = secondsToTicks(2);
/** How far from a ball bricks can be made out in the dark. */
const LIGHT_REACH = 105;
/** No more balls than this light the bricks, or a swarm would cost balls × bricks a frame. */
const MAX_LIGHTS = 8;
const MAGNETS = [
  { name: 'good-magnet', worth: 'good', tint: TINTS.green },
  { name: 'bad-magnet', worth: 'bad', tint: TINTS.red },
] as const;
const AIM_DOTS = 4;

/** The field: obstacles, darkness, the floor, magnets, bullets, and balls that are served or lost. */
export class FieldView {
  private clock = 0;
  private darkness = 0;

  constructor(
    private readonly kit: BricksKit,
    private readonly game: BricksGame,
  ) {}

  /** Missing in daylight. */
  get lighting(): Lighting | undefined {
    if (this.darkness < 0.01) return undefined;
    const lights = this.game.balls.slice(0, MAX_LIGHTS);
    return ({ x, y }) => {
      let nearest = LIGHT_REACH;
      for (const ball of lights) nearest = Math.min(nearest, Math.hypot(ball.x - x, ball.y - y));
      return lerp(1, Math.min(1, 1.8 * (1 - nearest / LIGHT_REACH)), this.darkness);
    };
  }

  react(event: BricksEvent): void {
    const { flourishes, frames, jolt, sound } = this.kit;
    if (event.type === 'ball-lost') {
      flourishes.splat({ x: event.x, y: 12 }, TINTS.ink, this.game.balls.length > 0 ? 0.7 : 1.7);
      sound.play(BRICKS_SOUNDS.ballLost);
    } else if (event.type === 'hurt') {
      jolt.strike(9, 140);
      sound.play(BRICKS_SOUNDS.lifeLost);
    } else if (event.type === 'bullet-spent') {
      flourishes.burst(frames.dot, event, 3, 140, { tint: TINTS.red, scale: 0.25, drag: 5, seconds: 0.25 });
    }
  }

  /** What lies under the bricks. */
  drawGround(batch: SpriteBatch, blend: number, seconds: number): void {
    const { frames } = this.kit;
    const { field, obstacles, balls, paddle, state } = this.game;
    this.clock += seconds;
    const isDark = state === 'playing' && field.effects.has('darkness');
    this.darkness = ease(this.darkness, Number(isDark), 7, seconds);
    for (const obstacle of obstacles) drawShape(batch, frames, obstacle);
    if (this.darkness < 0.01) return;

    const { darkness } = this;
    batch.stretch(
      frames.solid,
      PAGE_WIDTH / 2,
      PAGE_HEIGHT / 2,
      2 * PAGE_WIDTH,
      2 * PAGE_HEIGHT,
      0.94 * darkness,
      TINTS.ink,
    );
    batch.stretch(
      frames.glow,
      lerp(paddle.previousX, paddle.x, blend),
      paddle.y,
      paddle.width * 1.9 + 40,
      130,
      darkness,
      TINTS.paper,
    );
    const side = balls.length > MAX_LIGHTS ? 50 : 130;
    for (const { x, y, previousX, previousY } of balls) {
      batch.stretch(
        frames.glow,
        lerp(previousX, x, blend),
        lerp(previousY, y, blend),
        side,
        side,
        darkness,
        TINTS.paper,
      );
    }
  }

  /** What lies over the bricks, and under the paddle, drops and balls. */
  drawFittings(batch: SpriteBatch, timers: readonly EffectTimer[], blend: number): void {
    const { frames } = this.kit;
    // The finale's floor has no timer.
    this.drawFloor(batch, timers.find(({ name }) => name === 'floor')?.ticksLeft ?? Infinity);
    this.drawMagnetism(batch);
    this.drawAim(batch, blend);
    for (const { x, y, previousY } of this.game.bullets)
      batch.draw(frames.bullet, x, lerp(previousY, y, blend));
  }

  private drawFloor(batch: SpriteBatch, ticksLeft: number): void {
    const top = this.game.field.effects.running.find(({ effect }) => effect.solid)?.effect.solid?.shape.bounds
      .top;
    if (top === undefined) return;
    const length = lerp(0.4, 1, Math.min(1, ticksLeft / FLOOR_WARNING_TICKS));
    for (let link = 0.5; link < FLOOR_LINKS; link++) {
      batch.draw(this.kit.frames.floor, (link * PAGE_WIDTH) / FLOOR_LINKS, top - 6, length, 1);
    }
  }

  /** Rings close in on the paddle, and dots run to it from each drop that it draws. */
  private drawMagnetism(batch: SpriteBatch): void {
    const { ring, dot } = this.kit.frames;
    const { field, paddle, drops } = this.game;
    const magnet = MAGNETS.find(({ name }) => field.effects.has(name));
    if (!magnet) return;
    for (const lead of [0, 0.5]) {
      const phase = (this.clock * 0.9 + lead) % 1;
      const reach = lerp(90, 20, phase);
      batch.stretch(
        ring,
        paddle.x,
        paddle.y,
        paddle.width + reach,
        20 + reach,
        0.7 * Math.sin(Math.PI * phase),
        magnet.tint,
      );
    }
    for (const drop of drops) {
      if (field.worthOf(drop.variant) !== magnet.worth || drop.y < paddle.y) continue;
      const count = Math.hypot(drop.x - paddle.x, drop.y - paddle.y) / 26;
      for (let step = (this.clock * 4) % 1; step < Math.min(count, 6); step++) {
        batch.draw(
          dot,
          lerp(drop.x, paddle.x, step / count),
          lerp(drop.y, paddle.y, step / count),
          0.3,
          0.3,
          0,
          1 - step / 7,
          magnet.tint,
        );
      }
    }
  }

  /** Dots show where a held ball will go. */
  private drawAim(batch: SpriteBatch, blend: number): void {
    const { balls, paddle, state } = this.game;
    for (const ball of balls) {
      if (!ball.held || state !== 'playing') continue;
      const way = paddle.aimFor(ball);
      const x = lerp(ball.previousX, ball.x, blend);
      for (let step = (this.clock * 1.6) % 1; step < AIM_DOTS; step++) {
        const along = 8 + 15 * step;
        const alpha = clamp(1 - step / AIM_DOTS, 0, 0.7);
        batch.draw(
          this.kit.frames.dot,
          x + way.x * along,
          ball.y + way.y * along,
          0.24,
          0.24,
          0,
          alpha,
          TINTS.ink,
        );
      }
    }
  }
}
