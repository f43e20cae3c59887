import { CLIMB_SOUNDS } from '../../../../../assets/sounds/climb.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import { TICKS_PER_SECOND } from '../../../../engine/sim/units.ts';
import type { ClimbEvent } from '../../../../entities/climb/events.ts';
import type { Platform } from '../../../../entities/climb/platform.ts';
import type { World } from '../../../../entities/climb/world.ts';
import { looped, wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { blankPose, drawThing } from './cast.ts';
import type { ClimbKit } from './climb-kit.ts';
import { FALLING } from './looks.ts';
import { Strikes } from './strikes.ts';

/** Pixels that a platform gives under a landing. */
const DIP = 10;
const RETURN_SECONDS = 0.18;
const OFF_ALPHA = 0.3;
const DIAL = { size: 32, tint: TINTS.ink };
const HOT_DIAL = { size: 36, tint: TINTS.red };

/** Platforms: how they give, move, count down, break and come back. */
export class PlatformsView {
  private readonly landings = new Strikes();
  private readonly returns = new Strikes();
  /** The number that each lit dial showed last. */
  private readonly dials = new WeakMap<Platform, number>();
  /** Those of the last frame, since the game has freed a platform by the time that its end is told. */
  private readonly shown: Platform[] = [];
  private readonly pose = blankPose();

  constructor(
    private readonly kit: ClimbKit,
    private readonly world: Pick<World, 'platforms'>,
  ) {}

  react(event: ClimbEvent): void {
    if (event.type === 'platform-returned') {
      this.returns.note(this.world.platforms, event.id);
      this.kit.sound.play(CLIMB_SOUNDS.reappear);
    }
    if (event.type !== 'landed' && event.type !== 'platform-broke' && event.type !== 'platform-burst') return;
    const { casts, flourishes, jolt, sound } = this.kit;
    const isIt = ({ id }: Platform): boolean => id === event.id;
    const platform = this.shown.find(isIt) ?? this.world.platforms.find(isIt);
    const cast = platform && casts.of(platform.rules);
    if (!cast) return;
    const { frames } = cast.brush;
    const look = cast.platform(platform.variant);
    if (event.type === 'landed') {
      this.landings.note(this.world.platforms, event.id);
      if (look.sound) sound.play(look.sound);
      if (!look.fades) return;
      flourishes.particles.emit(frames[look.frame], event.x, event.y, {
        velocityY: -40,
        growth: 1.25,
        fade: 1,
      });
      sound.play(CLIMB_SOUNDS.vanish);
    } else if (event.type === 'platform-broke') {
      look.halves?.forEach((half, index) => {
        const side = 2 * index - 1;
        const style = { ...FALLING, velocityX: side * 70, velocityY: -120, spin: side * 3 };
        flourishes.particles.emit(frames[half], event.x + side * 30, event.y, style);
      });
      if (!look.halves)
        flourishes.particles.emit(frames[look.frame], event.x, event.y, { ...FALLING, spin: 2 });
      flourishes.scraps(event, TINTS[look.colour ?? 'brown'], 6);
      sound.play(CLIMB_SOUNDS.break);
    } else if (look.colour) {
      flourishes.particles.emit(frames[look.frame], event.x, event.y, {
        fade: 1,
        growth: 0.7,
        seconds: 0.25,
      });
      flourishes.scraps(event, TINTS[look.colour]);
      sound.play(CLIMB_SOUNDS.vanish);
    } else {
      flourishes.ring(event, TINTS.orange, 1.3);
      flourishes.scraps(event, TINTS.yellow);
      flourishes.scraps(event, TINTS.red);
      flourishes.stars(event, 4);
      jolt.strike(3);
      sound.play(CLIMB_SOUNDS.burst);
    }
  }

  draw(batch: SpriteBatch, blend: number, seconds: number): void {
    const { casts, paper } = this.kit;
    const { pose, shown } = this;
    const time = (this.landings.seconds = this.returns.seconds += seconds);
    shown.length = 0;
    for (const platform of this.world.platforms) {
      const cast = casts.of(platform.rules);
      if (!cast) continue;
      shown.push(platform);
      const look = cast.platform(platform.variant);
      const { isOff } = platform;
      const isHot = (platform.secondsLeft ?? Infinity) <= 1;
      const x = (pose.x = lerp(platform.previousX, platform.x, blend));
      const y = (pose.y =
        lerp(platform.previousY, platform.y, blend) - DIP * wobble(this.landings.since(platform)));
      const usual = look.reel ? looped(look.reel, time, 8) : look.frame;
      pose.frame = (isOff ? look.off : isHot ? look.hot : usual) ?? usual;
      pose.scaleX = pose.scaleY = Math.min(1, 0.4 + this.returns.since(platform) / RETURN_SECONDS);
      pose.angle = isHot ? 0.04 * Math.sin(time * 45) : 0;
      pose.alpha = isOff && !look.off ? OFF_ALPHA : 1;
      if (!isOff) paper.glow(batch, x, y, platform.width, platform.height);
      drawThing(batch, platform, look, pose, cast.brush);
      if (!look.hidesWake) this.drawWake(batch, platform, x, y);
      this.drawDial(batch, platform, x, y - 1);
    }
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
