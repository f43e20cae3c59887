import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { length, subtract, type Vec } from '../../../../engine/sim/vec.ts';
import type { Rubble } from '../../../../entities/breakthrough/events.ts';
import type { CellSize } from '../../../../entities/bricks/levels/level.ts';
import { drawBrick, tintOfBrick } from '../../bricks/views/brick-sprites.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';

const FALL_SECONDS = 0.9;
const GRAVITY = 1900;
/** Pixels a second at which the collapse spreads from where it began. */
const SPREAD = 1100;

interface Piece {
  readonly brick: Rubble;
  readonly velocity: Vec;
  /** Negative while it still stands. */
  age: number;
}

/** What is left of a barrier as it falls apart. It draws in the world. */
export class RubbleView {
  private pieces: Piece[] = [];

  constructor(
    private readonly kit: BreakthroughKit,
    private readonly cell: CellSize,
  ) {}

  scatter(rubble: readonly Rubble[], from: Vec): void {
    const { flourishes } = this.kit;
    const { random } = flourishes;
    for (const brick of rubble) {
      const away = subtract(brick, from);
      const velocity = { x: Math.sign(away.x) * random.between(40, 300), y: random.between(150, 620) };
      this.pieces.push({ brick, velocity, age: -length(away) / SPREAD / 2 });
      flourishes.scraps(brick, tintOfBrick(brick), 3);
    }
  }

  draw(batch: SpriteBatch, seconds: number): void {
    if (this.pieces.length === 0) return;
    const { width, height } = this.cell;
    this.pieces = this.pieces.filter((piece) => (piece.age += seconds) < FALL_SECONDS);
    for (const { brick, velocity, age } of this.pieces) {
      const time = Math.max(0, age);
      const size = 1 - (time / FALL_SECONDS) ** 2;
      const [x, y] = [brick.x + velocity.x * time, brick.y + (velocity.y - (GRAVITY * time) / 2) * time];
      drawBrick(batch, this.kit.frames, brick, x, y, width * size, height * size);
    }
  }
}
