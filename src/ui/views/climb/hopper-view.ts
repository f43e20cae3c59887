import { CLIMB_SOUNDS } from '../../../../assets/sounds/climb.ts';
import type { SpriteBatch } from '../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH, TICKS_PER_SECOND } from '../../../engine/sim/units.ts';
import type { Vec } from '../../../engine/sim/vec.ts';
import type { ClimbEvent } from '../../../entities/climb/events.ts';
import type { Hopper } from '../../../entities/climb/hopper.ts';
import { TINTS } from '../common-atlas.ts';
import type { ClimbKit } from './climb-kit.ts';
import { HopperFigure } from './hopper-figure.ts';
import { ITEM_LOOKS } from './looks.ts';

/** From its centre to the tip of its scarf: this near an edge, it shows on the other side too. */
const REACH = 80;
const TRAIL_SECONDS = 0.025;
const TUMBLE = { velocityY: 420, gravity: 2600, spin: 7, seconds: 1.5, fade: 0.05 };

/** One hopper: its figure, what it trails, and its answers to what happens to it. */
export class HopperView {
  /** A unit vector to look along, such as toward the crosshair. */
  gaze: Vec | undefined;
  private readonly figure: HopperFigure;
  private untilTrail = 0;

  constructor(
    private readonly kit: ClimbKit,
    private readonly hopper: Hopper,
  ) {
    this.figure = new HopperFigure(kit.frames);
  }

  react(event: ClimbEvent): void {
    const { flourishes, frames, jolt, sound } = this.kit;
    const { figure, hopper } = this;
    switch (event.type) {
      case 'landed':
        figure.bounce();
        flourishes.dust({ x: hopper.x, y: hopper.bottom });
        sound.play(CLIMB_SOUNDS.jump);
        break;
      case 'item-taken':
        figure.bounce(ITEM_LOOKS[event.variant].somersault);
        break;
      case 'monster-killed':
        if (event.by === 'stomp') figure.bounce();
        break;
      case 'boost-ended': {
        const { rest, worn } = ITEM_LOOKS[event.variant];
        const thrown = { ...TUMBLE, velocityX: -160 * figure.facing };
        if (worn)
          flourishes.particles.emit(
            frames[rest],
            event.x + worn.at.x * figure.facing,
            event.y - worn.at.y,
            thrown,
          );
        break;
      }
      case 'shot':
        figure.shoot(event.aim);
        sound.play(CLIMB_SOUNDS.shot);
        break;
      case 'hurt':
        figure.hurt();
        flourishes.splat(hopper, TINTS.hopper, 1.6);
        jolt.strike(12, 110);
        sound.play(CLIMB_SOUNDS.hurt);
        break;
      case 'game-over':
        if (event.cause === 'fell') flourishes.splat({ x: event.x, y: event.y + 60 }, TINTS.hopper, 3);
        else flourishes.particles.emit(frames['hopper-hurt'], event.x, event.y, TUMBLE);
        sound.play(CLIMB_SOUNDS.fall);
        break;
      default:
    }
  }

  /** Draws on the page, not in the world: under the camera lock the hopper holds its place. */
  draw(batch: SpriteBatch, cameraY: number, blend: number, seconds: number): void {
    const { hopper, figure } = this;
    if (hopper.state === 'game-over') return;
    const x = lerp(hopper.previousX, hopper.x, blend);
    const y = lerp(hopper.previousY, hopper.y, blend);
    figure.worn = hopper.boost ? ITEM_LOOKS[hopper.boost].worn : undefined;
    figure.advance(seconds, hopper.velocityX, hopper.velocityY, this.gaze);
    if (hopper.boost && seconds > 0) this.trail(x, y, seconds);

    figure.draw(batch, x, y - cameraY);
    if (x < REACH) figure.draw(batch, x + PAGE_WIDTH, y - cameraY);
    if (x > PAGE_WIDTH - REACH) figure.draw(batch, x - PAGE_WIDTH, y - cameraY);
  }

  private trail(x: number, y: number, seconds: number): void {
    const { flourishes, frames, sound } = this.kit;
    const { worn, facing } = this.figure;
    if (worn) sound.sustain(worn.loop);
    if ((this.untilTrail -= seconds) > 0) return;
    this.untilTrail = TRAIL_SECONDS;
    // The trail keeps up in part, or at a jetpack's speed it would be off the page in a frame.
    const velocityY = Math.max(0, this.hopper.velocityY * TICKS_PER_SECOND - 900);
    const streak = { velocityY, tint: TINTS.ink, alpha: 0.55, fade: 1, seconds: 0.22 };
    flourishes.particles.emit(frames.streak, x + flourishes.random.between(-32, 32), y - 66, streak);
    if (!worn?.exhaust) return;
    const puff = {
      velocityY,
      tint: TINTS[worn.exhaust],
      scale: 0.6,
      growth: 2,
      spin: 4,
      fade: 0.8,
      seconds: 0.3,
    };
    flourishes.particles.emit(
      frames.puff,
      x + worn.at.x * facing + flourishes.random.between(-8, 8),
      y - 84,
      puff,
    );
  }
}
