import { SCARF_KNOT, type HopperPart } from '../../../../../assets/art/climb/hopper.ts';
import { WORN_AT } from '../../../../../assets/art/climb/items.ts';
import type { Frame } from '../../../../engine/render/atlas.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { clamp } from '../../../../engine/sim/scalar.ts';
import { UP, type Vec } from '../../../../engine/sim/vec.ts';
import { ease, looped, smoothstep } from '../../../views/animation.ts';
import { partsOf, type ClimbFrames, type Skin } from './climb-atlas.ts';
import type { WornLook } from './looks.ts';

const SCARF = ['scarf-0', 'scarf-1', 'scarf-2'] as const;
const SHOES_AT = WORN_AT['spring-shoes'];
const FEET_BELOW_CENTRE = 40;
const FLAT_SQUASH = 0.45;
const PUPIL_REACH = 3;
/** px a tick: the speeds at which it leans and stretches fully. */
const FULL_LEAN_SPEED = 6.4;
const FULL_STRETCH_SPEED = 30;
// How long each reaction lasts, in seconds.
const CROUCH = 0.08;
const SHOOT = 0.25;
const HURT = 0.6;
const SOMERSAULT = 0.7;
const BLINK = 0.11;
const BLINK_EVERY = 3.1;

/** The hopper as a puppet: it squashes, leans, blinks, looks where it aims and trails its scarf. */
export class HopperFigure {
  /** 1 to the right, -1 to the left. */
  facing = 1;
  worn: WornLook | undefined;
  hasShoes = false;
  isFlattened = false;
  /** Radians, on top of its own lean. */
  spin = 0;
  private readonly parts;
  private seconds = 0;
  private bouncedAt = -Infinity;
  private shotAt = -Infinity;
  private hurtAt = -Infinity;
  private flippedAt = -Infinity;
  private aim = UP;
  private isRising = true;
  private lean = 0;
  private stretch = 0;
  private scarfLift = 0;
  private gazeX = 0;
  private gazeY = 0;
  /** Where the parts go in this call of `draw`. */
  private readonly pose = { x: 0, y: 0, scaleX: 1, scaleY: 1, angle: 0, alpha: 1 };

  constructor(
    private readonly frames: ClimbFrames,
    skin: Skin = '',
  ) {
    this.parts = partsOf(frames, skin);
  }

  bounce(somersault = false): void {
    this.bouncedAt = this.seconds;
    if (somersault) this.flippedAt = this.seconds;
  }

  shoot(aim: Vec): void {
    this.shotAt = this.seconds;
    this.aim = aim;
  }

  hurt(): void {
    this.hurtAt = this.seconds;
  }

  /** Velocities are in pixels a tick. `gaze` is a unit vector; without one it looks where it is going. */
  advance(seconds: number, velocityX: number, velocityY: number, gaze?: Vec): void {
    this.seconds += seconds;
    const isShooting = this.seconds - this.shotAt < SHOOT;
    const heading = isShooting && Math.abs(this.aim.x) > 0.2 ? this.aim.x : velocityX;
    if (Math.abs(heading) > 0.2) this.facing = Math.sign(heading);
    this.isRising = velocityY > 0;
    const look = isShooting ? this.aim : gaze;
    this.gazeX = ease(this.gazeX, look?.x ?? this.facing * 0.6, 18, seconds);
    this.gazeY = ease(this.gazeY, look?.y ?? Math.sign(velocityY) * 0.8, 18, seconds);
    this.lean = ease(this.lean, clamp(velocityX / FULL_LEAN_SPEED, -1, 1), 14, seconds);
    this.stretch = ease(this.stretch, clamp(velocityY / FULL_STRETCH_SPEED, 0, 1), 12, seconds);
    this.scarfLift = ease(this.scarfLift, clamp(-velocityY / 7, -1, 1), 11, seconds);
  }

  draw(batch: SpriteBatch, x: number, y: number, size = 1, alpha = 1): void {
    const { seconds, facing } = this;
    const sinceBounce = Math.min(seconds - this.bouncedAt, 1);
    const bounce = 0.26 * Math.exp(-8 * sinceBounce) * Math.cos(20 * sinceBounce) - 0.14 * this.stretch;
    const squash = this.isFlattened ? FLAT_SQUASH : bounce;
    const flip = clamp((seconds - this.flippedAt) / SOMERSAULT, 0, 1);
    const isHurt = seconds - this.hurtAt < HURT;
    const pose = this.pose;
    pose.x = x;
    // It squashes toward its feet.
    pose.y = y - squash * FEET_BELOW_CENTRE * size;
    pose.scaleX = facing * size * (1 + squash);
    pose.scaleY = size * (1 - squash);
    pose.angle = this.spin - 0.16 * this.lean - facing * 2 * Math.PI * smoothstep(flip);
    if (isHurt) pose.angle += 0.25 * Math.sin(seconds * 30);
    pose.alpha = alpha;
    this.drawParts(batch, isHurt ? 'hopper-hurt' : this.body(sinceBounce));
  }

  private drawParts(batch: SpriteBatch, body: HopperPart): void {
    const { frames, parts, seconds, facing, worn } = this;
    const gear = worn && frames[looped(worn.reel, seconds, 30)];
    if (gear && worn.isBehind) this.drawPart(batch, gear, worn.at.x, worn.at.y);
    else this.drawPart(batch, parts['hopper-back'], 0, 0);
    const tail = parts[looped(SCARF, seconds, 12)];
    this.drawPart(batch, tail, SCARF_KNOT.x, SCARF_KNOT.y, -0.8 * this.scarfLift);
    this.drawPart(batch, parts[body], 0, 0);
    if (this.hasShoes) this.drawPart(batch, frames['spring-shoes'], SHOES_AT.x, SHOES_AT.y);
    if (body !== 'hopper-hurt') {
      if (seconds % BLINK_EVERY > BLINK_EVERY - BLINK) this.drawPart(batch, parts['hopper-blink'], 0, 0);
      else
        this.drawPart(
          batch,
          parts['hopper-pupils'],
          this.gazeX * facing * PUPIL_REACH,
          -this.gazeY * PUPIL_REACH,
        );
    }
    this.drawPart(batch, parts['hopper-face'], 0, 0);
    if (gear && !worn.isBehind) this.drawPart(batch, gear, worn.at.x, worn.at.y);
    else this.drawPart(batch, parts['hopper-hat'], 0, 0);
  }

  private body(sinceBounce: number): HopperPart {
    if (this.seconds - this.shotAt < SHOOT) return 'hopper-shoot';
    if (sinceBounce < CROUCH) return 'hopper-crouch';
    return this.isRising ? 'hopper-rise' : 'hopper-fall';
  }

  /** The offset is as in the art: facing right, with y down. */
  private drawPart(batch: SpriteBatch, frame: Frame, right: number, down: number, turn = 0): void {
    const { x, y, scaleX, scaleY, angle, alpha } = this.pose;
    const dx = right * scaleX;
    const dy = -down * scaleY;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const partAngle = angle + turn * this.facing;
    batch.draw(frame, x + dx * cos - dy * sin, y + dx * sin + dy * cos, scaleX, scaleY, partAngle, alpha);
  }
}
