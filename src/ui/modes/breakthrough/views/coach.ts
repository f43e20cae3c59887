import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Stage } from '../../../../engine/render/stage.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import { Wall } from '../../../../entities/breakthrough/barrier/wall.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { t } from '../text.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';

type Advice = 'head' | 'hole' | 'ride' | 'eye';

/** After this many headers, the player no longer needs telling how. */
const LEARNT_HEADERS = 2;
/** Between the floor and the wall, on the page. */
const ADVICE_Y = 600;
const STYLE = { size: 33, tint: TINTS.ink };

/** What a player needs to be told just now. */
export function adviceFor({ arena, rules, state }: BreakthroughGame): Advice | undefined {
  if (state !== 'playing' || arena.phase !== 'fighting') return undefined;
  const { number, draughts, headers, guardian } = arena;
  if (number === rules.wall.guardianEvery && guardian?.health === guardian?.fullHealth) return 'eye';
  if (number > 1) return undefined;
  if (draughts.length > 0) return 'ride';
  return headers < LEARNT_HEADERS ? 'head' : 'hole';
}

/** Marks the weak spot that headers curve toward, and talks the player through the first wall and the first guardian. */
export class Coach {
  private advice: Advice | undefined;
  private age = 0;

  constructor(
    private readonly kit: BreakthroughKit,
    private readonly game: BreakthroughGame,
  ) {}

  /** The advice is drawn behind the game, so that it never hide a ball. */
  draw({ back, world }: Stage, blend: number, seconds: number): void {
    const { frames, flourishes } = this.kit;
    const advice = adviceFor(this.game);
    this.age = advice === this.advice ? this.age + seconds : 0;
    this.advice = advice;
    this.markSeam(world);
    if (!advice) return;
    const alpha = Math.min(1, this.age * 5);
    const words = t(`advice.${advice}`);
    const width = flourishes.font.widthOf(words, STYLE.size) + 60;
    back.stretch(frames.swipe, PAGE_WIDTH / 2, ADVICE_Y, width, 62, alpha * 0.85, TINTS.yellow);
    flourishes.font.draw(back, words, PAGE_WIDTH / 2, ADVICE_Y, STYLE, alpha);
    if (advice === 'head') this.ringFallingBalls(world, blend);
  }

  private markSeam(batch: SpriteBatch): void {
    const { barrier, phase, draughts } = this.game.arena;
    if (!(barrier instanceof Wall) || phase !== 'fighting' || draughts.length > 0) return;
    const { left, right } = barrier.weakSpan;
    const y = barrier.bottom - 22 + 4 * Math.sin(this.age * 7);
    for (const share of [0.25, 0.75])
      batch.draw(this.kit.frames.arrow, lerp(left, right, share), y, 0.7, 0.7, 0, 0.85, TINTS.yellow);
  }

  private ringFallingBalls(batch: SpriteBatch, blend: number): void {
    const size = 0.8 + 0.08 * Math.sin(this.age * 12);
    for (const { previousX, previousY, x, y, direction } of this.game.balls) {
      if (direction.y > 0) continue;
      const { ring } = this.kit.frames;
      batch.draw(ring, lerp(previousX, x, blend), lerp(previousY, y, blend), size, size, 0, 1, TINTS.red);
    }
  }
}
