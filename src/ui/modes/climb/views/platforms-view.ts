import { CLIMB_SOUNDS } from '../../../../../assets/sounds/climb.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import { TICKS_PER_SECOND } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { ClimbEvent } from '../../../../entities/climb/events.ts';
import type { Platform } from '../../../../entities/climb/platform.ts';
import type { World } from '../../../../entities/climb/world.ts';
import { wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { ClimbKit } from './climb-kit.ts';
import { FALLING, PLATFORM_LOOKS } from './looks.ts';
import { Strikes } from './strikes.ts';

/** Pixels that a platform gives under a landing. */
const DIP = 10;
const RETURN_SECONDS = 0.18;
const DIAL = { size: 32, tint: TINTS.ink };
const HOT_DIAL = { size: 36, tint: TINTS.red };

/** Platforms: how they give, move, count down, break and come back. */
export class PlatformsView {
  private readonly landings = new Strikes();
  private readonly returns = new Strikes();
  /** The number that each lit dial showed last. */
  private readonly dials = new WeakMap<Platform, number>();

  constructor(
    private readonly kit: ClimbKit,
    private readonly world: Pick<World, 'platforms'>,
  ) {}

  react(event: ClimbEvent): void {
    const { flourishes, frames, jolt, sound } = this.kit;
    switch (event.type) {
      case 'landed': {
        this.landings.note(this.world.platforms, event.id);
        const { frame, fades } = PLATFORM_LOOKS[event.variant];
        if (!fades) break;
        flourishes.particles.emit(frames[frame], event.x, event.y, { velocityY: -40, growth: 1.25, fade: 1 });
        sound.play(CLIMB_SOUNDS.vanish);
        break;
      }
      case 'platform-broke':
        this.snap(event);
        break;
      case 'platform-burst':
        flourishes.ring(event, TINTS.orange, 1.3);
        flourishes.scraps(event, TINTS.yellow);
        flourishes.scraps(event, TINTS.red);
        flourishes.stars(event, 4);
        jolt.strike(3);
        sound.play(CLIMB_SOUNDS.burst);
        break;
      case 'platform-returned':
        this.returns.note(this.world.platforms, event.id);
        sound.play(CLIMB_SOUNDS.reappear);
        break;
      default:
    }
  }

  draw(batch: SpriteBatch, blend: number, seconds: number): void {
    const { frames, paper } = this.kit;
    this.landings.seconds = this.returns.seconds += seconds;
    for (const platform of this.world.platforms) {
      const { frame, hot } = PLATFORM_LOOKS[platform.variant];
      const isHot = (platform.secondsLeft ?? Infinity) <= 1;
      const x = lerp(platform.previousX, platform.x, blend);
      const y = lerp(platform.previousY, platform.y, blend) - DIP * wobble(this.landings.since(platform));
      const size = Math.min(1, 0.4 + this.returns.since(platform) / RETURN_SECONDS);
      const tremble = isHot ? 0.04 * Math.sin(this.landings.seconds * 45) : 0;
      paper.glow(batch, x, y, platform.width, platform.height);
      batch.draw(frames[(isHot ? hot : frame) ?? frame], x, y, size, size, tremble);
      this.drawWake(batch, platform, x, y);
      this.drawDial(batch, platform, x, y - 1);
    }
  }

  private snap(at: Vec): void {
    const { flourishes, frames, sound } = this.kit;
    for (const side of [-1, 1]) {
      const half = frames[side < 0 ? 'platform-broken-left' : 'platform-broken-right'];
      const style = { ...FALLING, velocityX: side * 70, velocityY: -120, spin: side * 3 };
      flourishes.particles.emit(half, at.x + side * 30, at.y, style);
    }
    flourishes.scraps(at, TINTS.brown, 6);
    sound.play(CLIMB_SOUNDS.break);
  }

  /** Motion lines on the side that it has come from. */
  private drawWake(batch: SpriteBatch, platform: Platform, x: number, y: number): void {
    const across = Math.sign(platform.x - platform.previousX);
    const up = Math.sign(platform.y - platform.previousY);
    if (across === 0 && up === 0) return;
    const { dash } = this.kit.frames;
    const { pen } = this.kit.paper.lookAt(y);
    for (let side = -1; side <= 1; side += 2) {
      const length = 0.85 + 0.15 * side;
      if (up !== 0) batch.draw(dash, x + side * 34, y - up * 27, 0.8, 0.7, Math.PI / 2, 1, pen);
      else batch.draw(dash, x - across * (platform.width / 2 + 15), y + side * 6, length, 0.7, 0, 1, pen);
    }
  }

  private drawDial(batch: SpriteBatch, platform: Platform, x: number, y: number): void {
    const { secondsLeft, fuseTicks } = platform;
    if (!fuseTicks) return;
    const { flourishes, frames, sound } = this.kit;
    const count = Math.ceil(secondsLeft ?? fuseTicks / TICKS_PER_SECOND);
    flourishes.font.draw(batch, String(count), x, y, count > 1 ? DIAL : HOT_DIAL);
    if (secondsLeft === null || this.dials.get(platform) === count) return;
    this.dials.set(platform, count);
    flourishes.particles.emit(frames.ring, x, y, { tint: TINTS.red, scale: 0.6, growth: 2, fade: 1 });
    sound.play(CLIMB_SOUNDS.tick, -2 * count);
  }
}
