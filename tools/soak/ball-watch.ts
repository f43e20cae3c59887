// Checks each tick that no ball misbehaved. Bricks and the paddle are measured without the collision library.
import { circle, overlaps, segment } from '../../src/engine/sim/collision/index.ts';
import type { Command } from '../../src/engine/sim/command.ts';
import type { Entity } from '../../src/engine/sim/entity.ts';
import { clamp } from '../../src/engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../src/engine/sim/units.ts';
import type { Vec } from '../../src/engine/sim/vec.ts';
import type { BallEffect } from '../../src/entities/balls/ball-effect.ts';
import type { Ball } from '../../src/entities/balls/ball.ts';
import { MIN_RISE } from '../../src/entities/balls/direction.ts';
import type { BricksGame } from '../../src/entities/bricks/bricks-game.ts';
import { FIELD_TOP } from '../../src/entities/bricks/levels/level.ts';

/** Pixels. */
const SLACK = 1e-4;

type Box = Pick<Entity, 'left' | 'right' | 'bottom' | 'top'>;

export class BallWatch {
  contacts = 0;
  /** Each ball's start in this tick, and then every place where it met something. */
  private readonly paths = new Map<Ball, Vec[]>();
  private readonly probe: BallEffect;

  constructor(private readonly game: BricksGame) {
    const mark = (ball: Ball): void => {
      this.contacts++;
      this.paths.get(ball)?.push({ x: ball.x, y: ball.y });
    };
    const hooks = { hitBrick: mark, hitPaddle: mark, hitWall: mark };
    this.probe = { name: 'probe', ticks: Infinity, stacking: 'refresh', ...hooks };
  }

  /** Plays a tick, and says what went wrong in it. */
  step(command: Command): string | undefined {
    const { game, paths } = this;
    paths.clear();
    for (const ball of game.balls) {
      ball.effects.apply(this.probe, game.field);
      paths.set(ball, [{ x: ball.x, y: ball.y }]);
    }
    const firstNewId = game.nextId();
    game.step(command);
    for (const ball of new Set([...paths.keys(), ...game.balls])) {
      const path = [...(paths.get(ball) ?? []), ball];
      const fault = this.faultAtRest(ball) ?? this.faultOnPath(path, firstNewId);
      if (fault) return `Tick ${game.tick}: ball ${ball.id} at ${ball.x}, ${ball.y} ${fault}.`;
    }
    return undefined;
  }

  private faultAtRest(ball: Ball): string | undefined {
    const { paddle, obstacles, balls } = this.game;
    const reach = ball.radius - SLACK;
    const isInField =
      ball.left >= -SLACK && ball.right <= PAGE_WIDTH + SLACK && ball.top <= FIELD_TOP + SLACK;
    if (!isInField) return 'left the field';
    if (!balls.includes(ball)) return ball.top < 0 ? undefined : 'vanished';
    if (Math.abs(ball.direction.y) < MIN_RISE - SLACK) return 'flies flat';
    if (this.bricksNear(ball, ball).some((brick) => distance(ball, brick) < reach))
      return 'is inside a brick';
    if (distance(ball, spineOf(paddle)) < reach + paddle.height / 2) return 'is inside the paddle';
    return obstacles.some((shape) => overlaps(circle(ball, reach), shape))
      ? 'is inside an obstacle'
      : undefined;
  }

  private faultOnPath(path: readonly Vec[], firstNewId: number): string | undefined {
    const { paddle, obstacles } = this.game;
    for (const [index, to] of path.slice(1).entries()) {
      const from = path[index] ?? to;
      const stood = this.bricksNear(from, to).filter(({ id }) => id < firstNewId);
      if (stood.some((brick) => crosses(from, to, brick))) return 'passed through a brick';
      if (obstacles.some((shape) => overlaps(segment(from, to), shape))) return 'passed through an obstacle';
      // A ball that the paddle moved onto starts inside it, and is pushed out by the nearer side.
      const startedClear = Math.abs(from.y - paddle.y) > paddle.height / 2;
      if (startedClear && crosses(from, to, spineOf(paddle))) return 'passed through the paddle';
    }
    return undefined;
  }

  /** From the whole list, since the grid is under test too. */
  private bricksNear(from: Vec, to: Vec): Entity[] {
    const reach = Math.abs(to.x - from.x) + Math.abs(to.y - from.y) + this.game.rules.ball.maxRadius;
    return this.game.bricks.filter(
      ({ x, y, width, height }) => Math.abs(y - to.y) < reach + height && Math.abs(x - to.x) < reach + width,
    );
  }
}

/** The line between the centres of the paddle's round ends. */
const spineOf = ({ left, right, y, height }: Entity): Box => ({
  left: left + height / 2,
  right: right - height / 2,
  bottom: y,
  top: y,
});

const distance = ({ x, y }: Vec, box: Box): number =>
  Math.hypot(x - clamp(x, box.left, box.right), y - clamp(y, box.bottom, box.top));

function crosses(from: Vec, to: Vec, { left, right, bottom, top }: Box): boolean {
  const xs = [left, right].map((x) => (x - from.x) / (to.x - from.x));
  const ys = [bottom, top].map((y) => (y - from.y) / (to.y - from.y));
  return Math.max(0, Math.min(...xs), Math.min(...ys)) <= Math.min(1, Math.max(...xs), Math.max(...ys));
}
