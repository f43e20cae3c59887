import { HIDES } from '../../../../../../assets/art/breakthrough/guardians.ts';
import { BREAKTHROUGH_SOUNDS } from '../../../../../../assets/sounds/breakthrough.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { tintOf } from '../../../../../engine/render/tint.ts';
import { lerp } from '../../../../../engine/sim/scalar.ts';
import { normalise, subtract, type Vec } from '../../../../../engine/sim/vec.ts';
import { isShielded } from '../../../../../entities/balls/wall/brick.ts';
import type { Hazard } from '../../../../../entities/balls/hazard.ts';
import type { GuardianName } from '../../../../../entities/balls/kinds.ts';
import { ease, wobble } from '../../../../views/animation.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import type { GuardianKit, ShownGuardian } from './guardian-kit.ts';
import { GUARDIAN_LOOKS, type DrawBeads } from './guardian-looks.ts';
import { drawGuardian } from './guardian-puppet.ts';
import { SHELL_LEAPS_AT, windUpOf } from './threat-looks.ts';

const FALL = { velocityY: 420, gravity: 2600, spin: 1.5, seconds: 1.5, fade: 0.05 };
const WINCE_SECONDS = 0.3;
/** Coils and tentacles stop no ball, so they are drawn faint. */
const TRAILING_ALPHA = 0.4;

/** A guardian's body and its eye, which is the weak spot. Its bricks are drawn as any others. */
export class GuardianView {
  private clock = 0;
  private sinceHit = Infinity;
  private windUp = 0;

  /** `backlight` keeps its outline from being lost on a dark paper. */
  constructor(
    private readonly kit: GuardianKit,
    private readonly backlight?: (batch: SpriteBatch, at: Vec) => void,
  ) {}

  appear(): void {
    this.kit.jolt.strike(8);
    this.kit.sound.play(BREAKTHROUGH_SOUNDS.roar);
  }

  wince(at: Vec): void {
    const { flourishes, jolt, sound } = this.kit;
    this.sinceHit = 0;
    flourishes.stars(at, 5);
    jolt.strike(4, 40);
    sound.play(BREAKTHROUGH_SOUNDS.yelp);
  }

  fall(name: GuardianName, at: Vec): void {
    const { flourishes, frames, jolt, sound } = this.kit;
    for (const frame of [frames[`guardian-${name}`], frames['eye-shut']])
      flourishes.particles.emit(frame, at.x, at.y, FALL);
    flourishes.splat(at, tintOf(HIDES[name]), 4);
    flourishes.stars(at, 14);
    jolt.strike(16, 260);
    sound.play(BREAKTHROUGH_SOUNDS.beaten);
  }

  enrage(at: Vec): void {
    const { flourishes, frames, jolt, sound } = this.kit;
    this.sinceHit = 0;
    flourishes.ring(at, TINTS.red, 3);
    flourishes.burst(frames.dash, at, 16, 1000, {
      tint: TINTS.ink,
      drag: 4,
      scale: 1.6,
      spin: 0,
      seconds: 0.4,
    });
    jolt.strike(13, 160);
    sound.play(BREAKTHROUGH_SOUNDS.enraged);
  }

  /** In the world. Its eye follows `prey`. */
  draw(
    batch: SpriteBatch,
    guardian: ShownGuardian,
    prey: Vec,
    threats: readonly Hazard[],
    blend: number,
    seconds: number,
  ): void {
    const { frames } = this.kit;
    const { name, phase, weakSpot } = guardian;
    const clock = (this.clock += seconds);
    this.sinceHit += seconds;
    this.windUp = ease(this.windUp, Math.min(1, 3 * windUpOf(weakSpot, threats)), 16, seconds);
    const x = lerp(weakSpot.previousX, weakSpot.x, blend);
    const y = lerp(weakSpot.previousY, weakSpot.y, blend);
    const drawBeads = this.beadsOf(batch, name);
    GUARDIAN_LOOKS[name].drawTrailing?.(drawBeads, { guardian, head: { x, y }, clock });

    const isShut = this.sinceHit < WINCE_SECONDS || isShielded(weakSpot);
    this.backlight?.(batch, { x, y });
    drawGuardian(batch, frames, {
      name,
      x,
      y,
      clock,
      anger: phase - 1,
      windUp: this.windUp,
      swell: 1 + 0.05 * wobble(this.sinceHit),
      gaze: isShut ? undefined : normalise(subtract(prey, { x, y })),
      hasShell:
        name === 'snail' &&
        !threats.some(({ variant, warning }) => variant === 'shell' && warning > SHELL_LEAPS_AT),
    });
  }

  private beadsOf(batch: SpriteBatch, name: GuardianName): DrawBeads {
    const tint = tintOf(HIDES[name]);
    return (count, placeOf) => {
      for (let bead = count; bead > 0; bead--) {
        const { x, y, size } = placeOf(bead / count);
        batch.draw(this.kit.frames.bead, x, y, size, size, 0, TRAILING_ALPHA, tint);
      }
    };
  }
}
