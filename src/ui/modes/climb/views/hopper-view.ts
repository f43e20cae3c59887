import { CLIMB_SOUNDS } from '../../../../../assets/sounds/climb.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp, wrappedOffset } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { ClimbEvent, GameOverCause } from '../../../../entities/climb/events.ts';
import type { Hopper } from '../../../../entities/climb/hopper.ts';
import { smoothstep } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { drawWrapped } from '../../../views/wrapped.ts';
import type { Skin } from './climb-atlas.ts';
import type { ClimbKit } from './climb-kit.ts';
import { HopperFigure } from './hopper-figure.ts';
import { HopperGear, TUMBLE } from './hopper-gear.ts';
import { HopperStakes } from './hopper-stakes.ts';
import { DANGER_LOOKS, isDangerKind, ITEM_LOOKS } from './looks.ts';

/** From its centre to the tip of its scarf: this near an edge, it shows on the other side too. */
export const HOPPER_REACH = 80;
/** It is over before the result covers the page. */
const CAPTURE_SECONDS = 0.75;

/** One hopper: its figure, its gear, and its reactions to events. */
export class HopperView {
  /** A unit vector to look along, such as toward the crosshair. */
  gaze: Vec | undefined;
  /** Where it was last drawn, on the page. */
  readonly shownAt = { x: 0, y: 0 };
  readonly stakes: HopperStakes;
  private readonly figure: HopperFigure;
  private readonly gear: HopperGear;
  private capture: { readonly by: Vec; readonly turns: number; age: number } | undefined;

  constructor(
    private readonly kit: ClimbKit,
    private readonly hopper: Hopper,
    private readonly skin: Skin = '',
  ) {
    this.figure = new HopperFigure(kit.frames, skin);
    this.gear = new HopperGear(kit, hopper, this.figure);
    this.stakes = new HopperStakes(kit, hopper);
  }

  react(event: ClimbEvent): void {
    const { flourishes, jolt, sound } = this.kit;
    const { figure, gear, hopper } = this;
    this.stakes.react(event);
    switch (event.type) {
      case 'landed':
        figure.bounce();
        flourishes.dust({ x: hopper.x, y: hopper.bottom });
        sound.play(figure.hasShoes ? CLIMB_SOUNDS.boing : CLIMB_SOUNDS.jump, 4 * hopper.player);
        break;
      case 'item-taken':
        figure.bounce(ITEM_LOOKS[event.variant].somersault);
        gear.take(event.variant);
        break;
      case 'monster-killed':
      case 'hazard-destroyed':
        if (event.by === 'stomp') figure.bounce();
        break;
      case 'boost-ended':
        if (ITEM_LOOKS[event.variant].worn) gear.throwOff(event.variant);
        break;
      case 'shot':
        figure.shoot(event.aim);
        sound.play(CLIMB_SOUNDS.shot);
        break;
      case 'shield-broke':
        gear.popShield();
        break;
      case 'hurt':
        figure.hurt();
        flourishes.splat(hopper, TINTS.hopper, 1.6);
        jolt.strike(12, 110);
        sound.play(CLIMB_SOUNDS.hurt);
        break;
      case 'caught':
        this.capture = { by: event, turns: DANGER_LOOKS[event.variant].capture?.turns ?? 0, age: 0 };
        jolt.strike(6);
        break;
      case 'game-over':
        this.lose(event.cause);
        break;
      default:
    }
  }

  /** Draws on the page, not in the world: under the camera lock the hopper holds its place. */
  draw(batch: SpriteBatch, cameraY: number, blend: number, seconds: number): void {
    const { hopper, figure, gear } = this;
    if (hopper.state === 'game-over') {
      this.drawCapture(batch, cameraY, seconds);
      return;
    }
    const x = lerp(hopper.previousX, hopper.x, blend);
    const y = lerp(hopper.previousY, hopper.y, blend);
    this.shownAt.x = x;
    this.shownAt.y = y - cameraY;
    gear.advance(seconds, x, y);
    figure.advance(seconds, hopper.steerVelocity, hopper.velocityY, this.gaze);
    drawWrapped(x, HOPPER_REACH, (copy) => {
      this.kit.paper.drawHalo(batch, copy, y - cameraY, cameraY);
      this.stakes.drawFire(batch, copy, y - cameraY);
      figure.draw(batch, copy, y - cameraY, 1, gear.alpha);
      gear.draw(batch, copy, y - cameraY);
      this.stakes.gauges.draw(batch, copy, y - cameraY);
    });
  }

  private lose(cause: GameOverCause): void {
    const { flourishes, frames, sound } = this.kit;
    const { x, y } = this.hopper;
    const capture = isDangerKind(cause) ? DANGER_LOOKS[cause].capture : undefined;
    sound.play(capture?.sound ?? CLIMB_SOUNDS.fall);
    if (cause === 'fell')
      flourishes.splat({ x, y: y + 60 }, TINTS[this.skin === 'orange ' ? 'orange' : 'hopper'], 3);
    else if (!capture) flourishes.particles.emit(frames[`${this.skin}hopper-hurt`], x, y, TUMBLE);
  }

  /** It shrinks away into what caught it, by the short way round the page. */
  private drawCapture(batch: SpriteBatch, cameraY: number, seconds: number): void {
    const { capture, figure, hopper } = this;
    if (!capture || (capture.age += seconds) >= CAPTURE_SECONDS) return;
    const spent = capture.age / CAPTURE_SECONDS;
    const pulled = smoothstep(spent);
    const fromX = wrappedOffset(capture.by.x, hopper.x, PAGE_WIDTH);
    figure.hurt();
    figure.advance(seconds, 0, 0);
    figure.spin = 2 * Math.PI * capture.turns * spent * spent;
    const y = lerp(hopper.y, capture.by.y, pulled) - cameraY;
    figure.draw(batch, capture.by.x + fromX * (1 - pulled), y, 1 - spent ** 3);
  }
}
