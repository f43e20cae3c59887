import { FIGURES, HIDES } from '../../../../../assets/art/breakthrough/guardians.ts';
import { BREAKTHROUGH_SOUNDS } from '../../../../../assets/sounds/breakthrough.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { tintOf } from '../../../../engine/render/tint.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import { normalise, subtract, type Vec } from '../../../../engine/sim/vec.ts';
import type { Guardian } from '../../../../entities/breakthrough/barrier/guardian.ts';
import type { GuardianName } from '../../../../entities/breakthrough/kinds.ts';
import { ease, wobble } from '../../../views/animation.ts';
import { drawSliced } from '../../bricks/views/sliced.ts';
import { TUMBLE } from '../../climb/views/hopper-gear.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { BELOW_HEADER } from '../../../views/paper.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';
import { GUARDIAN_LOOKS, type DrawBeads } from './guardian-looks.ts';

const WINCE_SECONDS = 0.3;
const GAUGE = { width: 320, height: 22, y: BELOW_HEADER - 2 };
/** Coils and tentacles stop no ball, so they are drawn faint. */
const TRAILING_ALPHA = 0.4;

/** A guardian's body, its eye, which is the weak spot, and its health. Its bricks are drawn as any others. */
export class GuardianView {
  private clock = 0;
  private sinceHit = Infinity;
  private shownHealth = 0;

  constructor(private readonly kit: BreakthroughKit) {}

  appear(): void {
    this.shownHealth = 0;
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
      flourishes.particles.emit(frame, at.x, at.y, { ...TUMBLE, spin: 1.5 });
    flourishes.splat(at, tintOf(HIDES[name]), 4);
    flourishes.stars(at, 14);
    jolt.strike(16, 260);
    sound.play(BREAKTHROUGH_SOUNDS.beaten);
  }

  /** In the world. Its eye follows `prey`. */
  draw(batch: SpriteBatch, guardian: Guardian, prey: Vec, blend: number, seconds: number): void {
    const { frames, paper } = this.kit;
    const { name, weakSpot } = guardian;
    this.clock += seconds;
    this.sinceHit += seconds;
    const x = lerp(weakSpot.previousX, weakSpot.x, blend);
    const y = lerp(weakSpot.previousY, weakSpot.y, blend);
    const drawBeads = this.beadsOf(batch, name);
    GUARDIAN_LOOKS[name].drawTrailing?.(drawBeads, { guardian, head: { x, y }, clock: this.clock });

    const swell = 1 + 0.05 * wobble(this.sinceHit);
    paper.glow(batch, x, y + 16, 200, 100);
    batch.draw(
      frames[`guardian-${name}`],
      x + FIGURES[name].box.x,
      y - FIGURES[name].box.y,
      swell,
      2 - swell,
    );
    if (this.sinceHit < WINCE_SECONDS) batch.draw(frames['eye-shut'], x, y, swell ** 3);
    else {
      const gaze = normalise(subtract(prey, { x, y }));
      batch.draw(frames.eye, x, y);
      batch.draw(frames.iris, x + 30 * gaze.x, y + 4 * gaze.y);
    }
    batch.draw(frames.brow, x, y);
  }

  /** On the page. */
  drawHealth(batch: SpriteBatch, { health, fullHealth }: Guardian, seconds: number): void {
    const { gauge } = this.kit.frames;
    const { width, height, y } = GAUGE;
    this.shownHealth = ease(this.shownHealth, health / fullHealth, 9, seconds);
    const left = lerp(height, width, this.shownHealth);
    drawSliced(batch, gauge, PAGE_WIDTH / 2, y, width, height);
    drawSliced(batch, gauge, (PAGE_WIDTH - width + left) / 2, y, left, height, 1, TINTS.red);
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
