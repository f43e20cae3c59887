import { BRICKS_SOUNDS } from '../../../../../assets/sounds/bricks.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { BricksEvent } from '../../../../entities/bricks/events.ts';
import { mustBreak } from '../../../../entities/balls/kinds.ts';
import type { BrickSpec } from '../../../../entities/bricks/levels/level.ts';
import type { Brick } from '../../../../entities/balls/wall/brick.ts';
import { wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { Blasts } from './blasts.ts';
import { drawBrick, tintOfBrick } from './brick-sprites.ts';
import type { BricksKit } from './bricks-kit.ts';

/** A major pentatonic scale, so that any run of hits makes a tune. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28];
const STIR_SECONDS = 0.5;
const SPROUT_SECONDS = 0.16;

/** Semitones above the first hit of a chain. */
export const pitchOfChain = (chain: number): number => SCALE[Math.min(chain, SCALE.length) - 1] ?? 0;

/** How much of a brick shows, from 0 to 1. */
export type Lighting = (brick: Brick) => number;

/** Bricks and all that happens to them, in world coordinates. */
export class WallView {
  readonly blasts: Blasts;
  private clock = 0;
  /** By the brick's id. */
  private readonly stirs = new Map<number, { readonly at: number; readonly isNew: boolean }>();
  private readonly specs = new WeakMap<Brick, BrickSpec>();

  /** `mostScraps` is for one hit. */
  constructor(
    private readonly kit: BricksKit,
    private readonly mostScraps = Infinity,
  ) {
    this.blasts = new Blasts(kit);
  }

  react(event: BricksEvent): void {
    const { flourishes, frames, sound } = this.kit;
    if ('health' in event) this.stirs.set(event.id, { at: this.clock, isNew: event.type === 'brick-grew' });
    switch (event.type) {
      case 'brick-hit':
        this.scatter(event, { ...event, kind: event.variant, health: event.health + 1 }, 3);
        sound.play(BRICKS_SOUNDS.hit, pitchOfChain(event.chain));
        break;
      case 'brick-broke':
        this.scatter(event, { ...event, kind: event.variant, health: 1 }, event.by === 'blast' ? 3 : 9);
        sound.play(BRICKS_SOUNDS.break, pitchOfChain(event.chain));
        break;
      case 'brick-resisted':
        sound.play(mustBreak(event.variant) ? BRICKS_SOUNDS.dud : BRICKS_SOUNDS.clink);
        break;
      case 'brick-healed':
        flourishes.particles.emit(frames['emblem-healing'], event.x, event.y, {
          tint: TINTS.green,
          scale: 0.7,
          velocityY: 55,
          seconds: 0.6,
        });
        sound.play(BRICKS_SOUNDS.heal);
        break;
      case 'brick-grew':
        sound.play(BRICKS_SOUNDS.grow);
        break;
      case 'exploded':
        this.blasts.explode(event);
        break;
      default:
    }
  }

  /** The bricks alone: `blasts` are drawn later, over the balls. */
  draw(
    batch: SpriteBatch,
    bricks: readonly Brick[],
    blend: number,
    seconds: number,
    lighting?: Lighting,
  ): void {
    this.clock += seconds;
    for (const [id, { at }] of this.stirs) if (this.clock - at > STIR_SECONDS) this.stirs.delete(id);
    for (const brick of bricks) {
      const alpha = brick.hidden || brick.gone ? 0 : (lighting?.(brick) ?? 1);
      if (alpha <= 0) continue;
      let { width, height } = brick;
      const stir = this.stirs.get(brick.id);
      if (stir) {
        const age = this.clock - stir.at;
        const size = stir.isNew ? Math.min(1, 0.1 + age / SPROUT_SECONDS) : 1;
        width *= size * (1 + 0.14 * wobble(age));
        height *= size * (1 - 0.22 * wobble(age));
      }
      const x = lerp(brick.previousX, brick.x, blend);
      const y = lerp(brick.previousY, brick.y, blend);
      drawBrick(batch, this.kit.frames, this.specOf(brick), x, y, width, height, alpha);
    }
  }

  /** Kept from frame to frame, as a brick builds a new one each time it is asked. */
  private specOf(brick: Brick): BrickSpec {
    let spec = this.specs.get(brick);
    if (spec?.health !== brick.health) this.specs.set(brick, (spec = brick.spec));
    return spec;
  }

  private scatter(at: Vec, was: BrickSpec, count: number): void {
    this.kit.flourishes.scraps(at, tintOfBrick(was), Math.min(count, this.mostScraps));
  }
}
