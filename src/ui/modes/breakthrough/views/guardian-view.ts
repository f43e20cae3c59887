import { HIDES } from '../../../../../assets/art/breakthrough/guardians.ts';
import { BREAKTHROUGH_SOUNDS } from '../../../../../assets/sounds/breakthrough.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { tintOf } from '../../../../engine/render/tint.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import { normalise, subtract, type Vec } from '../../../../engine/sim/vec.ts';
import type { Guardian } from '../../../../entities/breakthrough/barrier/guardian.ts';
import type { BarrierPart } from '../../../../entities/breakthrough/barrier/barrier-part.ts';
import type { GuardianName } from '../../../../entities/breakthrough/kinds.ts';
import { ease, wobble } from '../../../views/animation.ts';
import { drawSliced } from '../../bricks/views/sliced.ts';
import { TUMBLE } from '../../climb/views/hopper-gear.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { BELOW_HEADER } from '../../../views/paper.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';

const WINCE_SECONDS = 0.3;
const GAUGE = { width: 320, height: 22, y: BELOW_HEADER - 2 };
/** Coils and tentacles stop no ball, so they are drawn faint. */
const TRAILING_ALPHA = 0.4;
const BEADS = 9;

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
    if (name === 'serpent') this.drawCoils(batch, guardian.parts, { x, y });
    if (name === 'jellyfish') this.drawTentacles(batch, x, y);

    const swell = 1 + 0.05 * wobble(this.sinceHit);
    paper.glow(batch, x, y + 16, 200, 100);
    batch.draw(frames[`guardian-${name}`], x, y, swell, 2 - swell);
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

  /** Joins the head to each row of scales in turn, at alternate ends. */
  private drawCoils(batch: SpriteBatch, parts: readonly BarrierPart[], head: Vec): void {
    let from = head;
    parts.slice(1).forEach(({ grid: { origin, columns, cell } }, index) => {
      const side = index % 2 ? -1 : 1;
      const half = (columns * cell.width) / 2;
      const [middle, y] = [origin.x + half, origin.y - cell.height / 2];
      const [start, end] = [middle + side * half, middle - side * half];
      this.drawBeads(batch, 'serpent', 14, (along) => ({
        x: lerp(from.x, start, along) + side * 34 * Math.sin(along * Math.PI),
        y: lerp(from.y, y, along * along),
        size: 1,
      }));
      this.drawBeads(batch, 'serpent', 16, (along) => ({ x: lerp(start, end, along), y, size: 1 }));
      from = { x: end, y };
    });
    this.drawBeads(batch, 'serpent', BEADS, (along) => ({
      x: from.x + 70 * along,
      y: from.y - 22 * along * (1.3 + Math.sin(this.clock * 5 - along * 3)),
      size: 1 - 0.75 * along,
    }));
  }

  private drawTentacles(batch: SpriteBatch, x: number, y: number): void {
    for (const aside of [-84, -42, 0, 42, 84]) {
      this.drawBeads(batch, 'jellyfish', 2 * BEADS, (along) => ({
        x: x + aside + 14 * along * Math.sin(this.clock * 3 - along * 7 + aside),
        y: y - 24 - 170 * along,
        size: 0.7 - 0.45 * along,
      }));
    }
  }

  private drawBeads(
    batch: SpriteBatch,
    name: GuardianName,
    count: number,
    placeOf: (along: number) => Vec & { size: number },
  ): void {
    const tint = tintOf(HIDES[name]);
    for (let bead = count; bead > 0; bead--) {
      const { x, y, size } = placeOf(bead / count);
      batch.draw(this.kit.frames.bead, x, y, size, size, 0, TRAILING_ALPHA, tint);
    }
  }
}
