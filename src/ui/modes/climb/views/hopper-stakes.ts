import { STAKE_SOUNDS } from '../../../../../assets/sounds/stakes.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { TICKS_PER_SECOND } from '../../../../engine/sim/units.ts';
import type { ClimbEvent } from '../../../../entities/climb/events.ts';
import type { Hopper } from '../../../../entities/climb/hopper.ts';
import { ease } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { t } from '../text.ts';
import type { ClimbKit } from './climb-kit.ts';
import { DiveTrail } from './dive-trail.ts';
import { HopperGauges } from './hopper-gauges.ts';
import { RescueStroke } from './rescue-stroke.ts';

const SPARK_SECONDS = 0.02;
/** How long the bounce after a dive stays aflame. */
const BOUNCE_SECONDS = 0.3;
/** A shorter row of stars runs out without a sound. */
const MOURNED_METER = 4;

/** One hopper's dive, gauges, comet flight and rescue. Under rules that lack them it draws nothing. */
export class HopperStakes {
  readonly gauges: HopperGauges;
  private readonly dive: DiveTrail;
  private readonly rescue: RescueStroke;
  private bouncedAt = -Infinity;
  private fullest = 0;
  /** From 0 to 1. */
  private fire = 0;
  private untilSpark = 0;

  constructor(
    private readonly kit: ClimbKit,
    private readonly hopper: Hopper,
  ) {
    this.dive = new DiveTrail(kit, hopper);
    this.gauges = new HopperGauges(kit, hopper, kit.rules);
    this.rescue = new RescueStroke(kit);
  }

  react(event: ClimbEvent): void {
    const { flourishes, jolt, moment, sound } = this.kit;
    switch (event.type) {
      case 'dived':
        this.dive.begin();
        break;
      case 'dive-landed':
        this.dive.land();
        this.bouncedAt = moment.seconds;
        sound.play(STAKE_SOUNDS.bounce);
        break;
      case 'rescued':
        this.rescue.begin(event);
        break;
      case 'meter-filled':
        this.fullest = 0;
        flourishes.ring(event, TINTS.yellow, 2.4);
        flourishes.stars(event, 14);
        flourishes.say(t('comet'), { x: event.x, y: event.y + 190 }, TINTS.red, 50);
        jolt.strike(7, 90);
        sound.play(STAKE_SOUNDS.filled);
        break;
      case 'meter-emptied':
        if (this.fullest >= MOURNED_METER) sound.play(STAKE_SOUNDS.emptied);
        this.fullest = 0;
        break;
      default:
    }
  }

  /** Call it once a frame. It draws in the world. */
  drawTrails(batch: SpriteBatch): void {
    const { hopper } = this;
    const { moment, rules } = this.kit;
    const isComet = hopper.boost === 'comet';
    this.fullest = Math.max(this.fullest, hopper.meter);
    this.fire = ease(this.fire, Number(isComet), isComet ? 22 : 9, moment.elapsed);
    this.gauges.advance();
    if (isComet && moment.elapsed > 0) this.sparkle();
    this.rescue.draw(batch);
    if (!rules.dive || hopper.state === 'game-over') return;
    this.dive.draw(batch, hopper.isDiving, moment.seconds - this.bouncedAt < BOUNCE_SECONDS);
  }

  /** It goes behind the figure, on the page. */
  drawFire(batch: SpriteBatch, x: number, y: number): void {
    const { frames, moment } = this.kit;
    if (this.fire < 0.02) return;
    const length = (0.6 + 0.65 * this.fire) * (1 + 0.07 * Math.sin(moment.seconds * 31));
    const flip = Math.floor(moment.seconds * 12) % 2 ? 1 : -1;
    batch.draw(frames['comet-fire'], x, y - 50 * length, 1.1 * flip, length, 0, this.fire);
  }

  private sparkle(): void {
    const { flourishes, frames, moment, sound } = this.kit;
    const { particles, random } = flourishes;
    const { x, y, velocityY } = this.hopper;
    sound.sustain(STAKE_SOUNDS.comet);
    if ((this.untilSpark -= moment.elapsed) > 0) return;
    this.untilSpark = SPARK_SECONDS;
    particles.emit(frames.glint, x + random.between(-45, 45), y - 120, {
      velocityX: random.between(-150, 150),
      velocityY: Math.max(0, velocityY * TICKS_PER_SECOND - 800),
      tint: random.pick([TINTS.yellow, TINTS.orange, TINTS.pink]),
      scale: random.between(1, 1.9),
      growth: 0.3,
      spin: 6,
    });
  }
}
