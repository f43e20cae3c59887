// Checks each tick that no ball misbehaved. Bricks and the paddle are measured without the collision library.
import { boundsAround, boundsMeet, mergeBounds } from '../../src/engine/sim/collision/bounds.ts';
import { circle, overlaps, segment, type Shape } from '../../src/engine/sim/collision/index.ts';
import { inverse, toWorld, type Pose } from '../../src/engine/sim/collision/pose.ts';
import type { Command } from '../../src/engine/sim/command.ts';
import type { Entity } from '../../src/engine/sim/entity.ts';
import { clamp } from '../../src/engine/sim/scalar.ts';
import { PAGE_WIDTH, secondsToTicks } from '../../src/engine/sim/units.ts';
import { add, length, subtract, type Vec } from '../../src/engine/sim/vec.ts';
import type { BallEffect } from '../../src/entities/balls/ball-effect.ts';
import type { Ball } from '../../src/entities/balls/ball.ts';
import { MIN_RISE } from '../../src/entities/balls/direction.ts';
import type { BricksGame } from '../../src/entities/bricks/bricks-game.ts';
import { FIELD_TOP } from '../../src/entities/bricks/levels/level.ts';
import type { Mover } from '../../src/entities/bricks/machinery/mover.ts';

/** Pixels. */
const SLACK = 1e-4;
/** Among machinery, the longest that a ball may stay within its own width of one spot, or fly flat. */
const PATIENCE_TICKS = secondsToTicks(3);

/** Pixels. Well beyond what a surface moves in a tick. */
const PUSH_REACH = 30;

type Box = Pick<Entity, 'left' | 'right' | 'bottom' | 'top'>;

/** How things stood before a tick. */
interface Before {
  readonly firstNewId: number;
  readonly poses: ReadonlyMap<Mover, Pose>;
  readonly shutDoors: readonly Shape[];
}

export class BallWatch {
  contacts = 0;
  /** Each ball's start in this tick, the place to which it was pushed, and then every place where it met something. */
  private readonly paths = new Map<Ball, Vec[]>();
  /** Where and when each ball was last seen to get anywhere, and when it last flew at a slant. */
  private readonly progress = new WeakMap<Ball, { spot: Vec; movedAt: number; slantedAt: number }>();
  private readonly probe: BallEffect;

  constructor(private readonly game: BricksGame) {
    const mark = (ball: Ball): void => void this.paths.get(ball)?.push({ x: ball.x, y: ball.y });
    const meet = (ball: Ball): void => {
      this.contacts++;
      mark(ball);
    };
    const hooks = { tick: mark, hitBrick: meet, hitPaddle: meet, hitWall: meet };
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
    const poses = new Map(this.movers.map((mover) => [mover, mover.posed.pose]));
    const before = { firstNewId: game.nextId(), poses, shutDoors: this.shutDoors };
    const warps = game.step(command).filter((event) => event.type === 'ball-warped');
    const still = [...game.obstacles, ...this.shutDoors];
    for (const ball of new Set([...paths.keys(), ...game.balls])) {
      const end = warps.find(({ id }) => id === ball.id)?.from ?? ball;
      const [start = end, pushed = start, ...flight] = paths.get(ball) ?? [];
      const path = [pushed, ...flight, end];
      const solids = [...still, ...this.movingPartsNear([...path, ball], ball.radius)];
      const fault =
        this.faultAtRest(ball, solids) ??
        this.faultOverTime(ball) ??
        // A ball that is new in this tick has no known start.
        (paths.has(ball) ? this.faultOnPush(start, pushed, before) : undefined) ??
        this.faultOnPath(path, solids, before);
      if (fault) return `Tick ${game.tick}: ball ${ball.id} at ${ball.x}, ${ball.y} ${fault}.`;
    }
    return undefined;
  }

  private get movers(): readonly Mover[] {
    return this.game.field.machinery?.movers ?? [];
  }

  private get shutDoors(): Shape[] {
    return this.game.field.machinery?.doors.filter(({ isOpen }) => !isOpen).map(({ shape }) => shape) ?? [];
  }

  /** Copies in their places, part by part, so that the check does not rest on what it checks. */
  private movingPartsNear(points: readonly Vec[], reach: number): Shape[] {
    const bounds = points.map((point) => boundsAround(point, reach)).reduce(mergeBounds);
    const hides = this.game.field.fight?.guardian.solids ?? [];
    return [...this.movers.filter((mover) => boundsMeet(mover, bounds)), ...hides].flatMap(({ shape }) =>
      partsOf(shape),
    );
  }

  private faultAtRest(ball: Ball, solids: readonly Shape[]): string | undefined {
    const { paddle, balls } = this.game;
    const reach = ball.radius - SLACK;
    const isInField =
      ball.left >= -SLACK && ball.right <= PAGE_WIDTH + SLACK && ball.top <= FIELD_TOP + SLACK;
    if (!isInField) return 'left the field';
    if (!balls.includes(ball)) return ball.top < 0 ? undefined : 'vanished';
    if (this.bricksNear(ball, ball).some((brick) => distance(ball, brick) < reach))
      return 'is inside a brick';
    if (distance(ball, spineOf(paddle)) < reach + paddle.height / 2) return 'is inside the paddle';
    return solids.some((shape) => overlaps(circle(ball, reach), shape)) ? 'is inside an obstacle' : undefined;
  }

  private faultOverTime(ball: Ball): string | undefined {
    const { tick, field } = this.game;
    const isFlat = Math.abs(ball.direction.y) < MIN_RISE - SLACK;
    if (!field.machinery) return isFlat ? 'flies flat' : undefined;
    const spot = { x: ball.x, y: ball.y };
    const last = this.progress.get(ball) ?? { spot, movedAt: tick, slantedAt: tick };
    if (ball.held || length(subtract(spot, last.spot)) > ball.width)
      Object.assign(last, { spot, movedAt: tick });
    if (!isFlat) last.slantedAt = tick;
    this.progress.set(ball, last);
    if (tick - last.movedAt > PATIENCE_TICKS) return 'is stuck';
    return tick - last.slantedAt > PATIENCE_TICKS ? 'flies flat' : undefined;
  }

  /** While the machinery moves, the ball's path is followed as each thing sees it. */
  private faultOnPush(from: Vec, to: Vec, { poses, shutDoors, firstNewId }: Before): string | undefined {
    if (!this.game.field.machinery) return undefined;
    const bounds = boundsAround(from, PUSH_REACH);
    for (const [{ posed }, was] of poses) {
      if (!boundsMeet(posed.bounds, bounds)) continue;
      const seen = segment(toWorld(from, inverse(was)), toWorld(to, inverse(posed.pose)));
      if (overlaps(seen, posed.shape)) return 'was run through by an obstacle';
    }
    if ([...this.game.obstacles, ...shutDoors].some((shape) => overlaps(segment(from, to), shape))) {
      return 'was pushed through an obstacle';
    }
    const isCrossed = (brick: Entity): boolean =>
      brick.id < firstNewId &&
      crosses(add(from, { x: brick.x - brick.previousX, y: brick.y - brick.previousY }), to, brick);
    return this.bricksNear(from, to).some(isCrossed) ? 'was run through by a brick' : undefined;
  }

  private faultOnPath(
    path: readonly Vec[],
    solids: readonly Shape[],
    { firstNewId }: Before,
  ): string | undefined {
    const { paddle } = this.game;
    for (const [index, to] of path.slice(1).entries()) {
      const from = path[index] ?? to;
      const stood = this.bricksNear(from, to).filter(({ id }) => id < firstNewId);
      if (stood.some((brick) => crosses(from, to, brick))) return 'passed through a brick';
      if (solids.some((shape) => overlaps(segment(from, to), shape))) return 'passed through an obstacle';
      // A ball that the paddle moved onto starts inside it, and is pushed out by the nearer side.
      const startedClear = Math.abs(from.y - paddle.y) > paddle.height / 2;
      if (startedClear && crosses(from, to, spineOf(paddle))) return 'passed through the paddle';
    }
    return undefined;
  }

  /** From the whole list, since the grid is under test too. */
  private bricksNear(from: Vec, to: Vec): Entity[] {
    const reach = Math.abs(to.x - from.x) + Math.abs(to.y - from.y) + this.game.rules.ball.maxRadius;
    const { bricks, field } = this.game;
    return (field.fight ? [...bricks, ...field.fight.guardian.bricks] : bricks).filter(
      ({ x, y, width, height }) => Math.abs(y - to.y) < reach + height && Math.abs(x - to.x) < reach + width,
    );
  }
}

const partsOf = (shape: Shape): Shape[] =>
  shape.kind === 'compound' ? shape.parts.flatMap(partsOf) : [shape];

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
