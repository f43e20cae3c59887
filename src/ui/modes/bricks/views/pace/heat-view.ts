import { BALL_RADIUS } from '../../../../../../assets/art/bricks/index.ts';
import { THERMOMETER } from '../../../../../../assets/art/bricks/pace.ts';
import { BRICKS_SOUNDS } from '../../../../../../assets/sounds/bricks.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import type { Tint } from '../../../../../engine/render/tint.ts';
import { lerp } from '../../../../../engine/sim/scalar.ts';
import type { BricksGame } from '../../../../../entities/bricks/bricks-game.ts';
import type { BricksEvent } from '../../../../../entities/bricks/events.ts';
import { ease, wobble } from '../../../../views/animation.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import { t } from '../../text.ts';
import type { PaceKit } from '../bricks-kit.ts';

interface HeatLook {
  readonly name?: 'warm' | 'hot' | 'blazing' | 'white-hot';
  readonly tint: Tint;
  readonly flame?: 'flame' | 'flame-red' | 'flame-blue';
  /** Of the flame. */
  readonly length: number;
}

const COLD: HeatLook = { tint: TINTS.hopper, length: 0 };
/** By step. */
export const HEAT_LOOKS: readonly HeatLook[] = [
  COLD,
  { name: 'warm', tint: TINTS.orange, flame: 'flame', length: 0.5 },
  { name: 'hot', tint: TINTS.orange, flame: 'flame', length: 0.95 },
  { name: 'blazing', tint: TINTS.red, flame: 'flame-red', length: 1.3 },
  { name: 'white-hot', tint: TINTS.blue, flame: 'flame-blue', length: 1.7 },
];

/** In the margin, between the paddle and the lowest bricks. */
const GAUGE = { x: 26, y: 292, tube: 8 };
/** The ball of a fine grid is drawn larger than it is, and so is its flame. */
const LEAST_SIZE = 0.72;
/** More balls than this fly without flames, or a swarm would hide itself. */
const MOST_FLAMES = 12;
const SEMITONES_A_STEP = 3;

/** The thermometer, the flames on the balls, and splashes. It draws in the world. */
export class HeatView {
  private clock = 0;
  private changedAt = -Infinity;
  /** The thermometer's reading, in steps. */
  private reading = 0;

  constructor(
    private readonly kit: PaceKit,
    private readonly game: BricksGame,
  ) {}

  get look(): HeatLook {
    return HEAT_LOOKS[this.game.field.pace?.heat.step ?? 0] ?? COLD;
  }

  react(event: BricksEvent): void {
    const { flourishes, frames, sound } = this.kit;
    const { tint } = this.look;
    if (event.type === 'heat-changed') this.change(event.step, event.step > event.previous);
    else if (event.type === 'splashed') {
      const scale = (1.2 * event.radius) / frames.ring.width;
      flourishes.particles.emit(frames.ring, event.x, event.y, {
        tint,
        scale,
        growth: 2.2,
        fade: 0.8,
        seconds: 0.3,
      });
      flourishes.burst(frames.dot, event, 7, 7 * event.radius, { tint, scale: 0.45, drag: 6, seconds: 0.35 });
      flourishes.stains.emit(frames['splat-1'], event.x, event.y, {
        tint,
        alpha: 0.2,
        angle: event.x,
        seconds: 1.5,
      });
      sound.play(BRICKS_SOUNDS.splash);
    }
  }

  drawGauge(batch: SpriteBatch, seconds: number): void {
    const heat = this.game.field.pace?.heat;
    if (!heat) return;
    const { thermometer, dot, solid } = this.kit.frames;
    const { bulb, bottom, top, steps } = THERMOMETER;
    const { tint } = this.look;
    this.clock += seconds;
    this.reading = ease(this.reading, Math.min(steps, heat.step + heat.progress), 9, seconds);
    const x = GAUGE.x + 5 * wobble(this.clock - this.changedAt);
    const height = lerp(bottom, top, this.reading / steps) - bulb;
    batch.draw(thermometer, x, GAUGE.y);
    batch.stretch(solid, x, GAUGE.y + bulb + height / 2, GAUGE.tube, height, 1, tint);
    batch.draw(dot, x, GAUGE.y + bulb, 0.95, 0.95, 0, 1, tint);
  }

  /** Under the balls. */
  drawFlames(batch: SpriteBatch, blend: number): void {
    const { flame, length } = this.look;
    const { balls } = this.game;
    if (!flame || balls.length > MOST_FLAMES) return;
    for (const { id, held, radius, direction, previousX, previousY, x, y } of balls) {
      const size = Math.max(LEAST_SIZE, radius / BALL_RADIUS);
      const flicker = Math.sin(this.clock * 19 + id);
      const angle = held ? -Math.PI / 2 : Math.atan2(direction.y, direction.x);
      const along = size * length * (1 + 0.1 * flicker);
      // A stretched flame's nose stays as near to the ball.
      const back = 14 * (along - size);
      const atX = lerp(previousX, x, blend) - back * Math.cos(angle);
      const atY = lerp(previousY, y, blend) - back * Math.sin(angle);
      batch.draw(this.kit.frames[flame], atX, atY, along, flicker > 0 ? size : -size, angle);
    }
  }

  private change(step: number, isUp: boolean): void {
    const { flourishes, frames, jolt, sound } = this.kit;
    const { name, tint } = this.look;
    this.changedAt = this.clock;
    sound.play(isUp ? BRICKS_SOUNDS.heatUp : BRICKS_SOUNDS.heatDown, SEMITONES_A_STEP * step);
    if (!isUp || !name) {
      flourishes.burst(frames.puff, GAUGE, 4, 90, { velocityY: 120, growth: 1.6, scale: 0.6, seconds: 0.7 });
      return;
    }
    jolt.strike(step);
    flourishes.ring(this.game.paddle, tint, 1.6);
    flourishes.say(t(`heat.${name}`), { x: GAUGE.x + 100, y: GAUGE.y - 20 }, tint, 44 + 3 * step);
  }
}
