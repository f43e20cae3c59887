import { freeGone } from '../sim/entity.ts';
import { lerp } from '../sim/scalar.ts';
import type { Frame } from './atlas.ts';
import type { SpriteBatch } from './sprite-batch.ts';
import { NO_TINT } from './tint.ts';

/** A class, so that all have one shape, which is several times quicker than spreading each style. */
class Particle {
  /** px/s */
  velocityX = 0;
  velocityY = 0;
  /** px/s², downward */
  gravity = 0;
  /** The rate at which speed decays, per second. */
  drag = 0;
  angle = 0;
  /** radians/s */
  spin = 0;
  scale = 1;
  /** The size at the end of its life, as a multiple of that at the start. */
  growth = 1;
  alpha = 1;
  /** The last share of its life, over which it fades. */
  fade = 0.4;
  tint = NO_TINT;
  seconds = 0.5;
  x = 0;
  y = 0;
  age = 0;
  gone = false;

  constructor(readonly frame: Frame) {}
}

export type ParticleStyle = Partial<Omit<Particle, 'frame' | 'x' | 'y' | 'age' | 'gone'>>;

/** More would only hide the play. */
const MAX_PARTICLES = 700;

/** Short-lived sprites that fly by themselves. They are for show: no rule ever sees one. */
export class Particles {
  /** From the oldest. */
  private readonly live: Particle[] = [];

  emit(frame: Frame, x: number, y: number, style: ParticleStyle): void {
    const particle = Object.assign(new Particle(frame), style);
    particle.x = x;
    particle.y = y;
    this.live.push(particle);
  }

  advance(seconds: number): void {
    let excess = this.live.length - MAX_PARTICLES;
    for (const particle of this.live) {
      const kept = particle.drag === 0 ? 1 : Math.exp(-particle.drag * seconds);
      particle.velocityX *= kept;
      particle.velocityY = particle.velocityY * kept - particle.gravity * seconds;
      particle.x += particle.velocityX * seconds;
      particle.y += particle.velocityY * seconds;
      particle.angle += particle.spin * seconds;
      particle.age += seconds;
      particle.gone = excess-- > 0 || particle.age >= particle.seconds;
    }
    freeGone(this.live);
  }

  draw(batch: SpriteBatch): void {
    for (const { frame, x, y, age, seconds, scale, growth, angle, alpha, fade, tint } of this.live) {
      const spent = age / seconds;
      const size = scale * lerp(1, growth, spent);
      batch.draw(frame, x, y, size, size, angle, alpha * Math.min(1, (1 - spent) / fade), tint);
    }
  }
}
