import { BALL_RADIUS } from '../../../../../assets/art/bricks/index.ts';
import { BRICKS_SOUNDS } from '../../../../../assets/sounds/bricks.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Tint } from '../../../../engine/render/tint.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { Ball } from '../../../../entities/balls/ball.ts';
import type { BricksEvent } from '../../../../entities/bricks/events.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { BricksFrame } from './bricks-atlas.ts';
import type { BricksKit } from './bricks-kit.ts';

interface BallLook {
  readonly effect: string;
  readonly trail: Tint;
  readonly frame?: BricksFrame;
  /** Radians a second, or 'heading' to point where it goes. */
  readonly spin?: number | 'heading';
}

/** A ball takes the first look whose effect it carries. */
const LOOKS: readonly BallLook[] = [
  { effect: 'piercing', trail: TINTS.yellow, frame: 'ball-piercing', spin: 'heading' },
  { effect: 'explosive', trail: TINTS.orange, frame: 'ball-explosive', spin: 5 },
  { effect: 'weak', trail: TINTS.grid, frame: 'ball-weak', spin: 2 },
  { effect: 'chaotic', trail: TINTS.violet, frame: 'ball-chaotic', spin: -9 },
  ...['downfall', 'fast', 'accelerate', 'bumped', 'header'].map((effect) => ({ effect, trail: TINTS.red })),
  { effect: 'smash', trail: TINTS.orange },
  { effect: 'slow', trail: TINTS.green },
];

const RANKS = new Map(LOOKS.map(({ effect }, rank) => [effect, rank]));

function lookOf({ effects }: Ball): BallLook | undefined {
  let first = LOOKS.length;
  for (const { effect } of effects.running) first = Math.min(first, RANKS.get(effect.name) ?? first);
  return first < LOOKS.length ? LOOKS[first] : undefined;
}

/** The ball of a fine grid is drawn a little larger than it is, or the eye would lose it. */
const LEAST_DRAWN_RADIUS = 6;
/** A trail shows this many seconds of flight, so that its length tells the speed. */
const TRAIL_SECONDS = 0.15;
const TRAIL_DOTS = 12;
/** The dots that all trails share, which keeps a swarm of balls cheap and clear. */
const ALL_TRAIL_DOTS = 500;

/** Where a ball was drawn, and when. */
type Sighting = Vec & { readonly at: number };
/** Newest first, and never empty once it is drawn. */
type Track = Sighting[];

/** Balls with their trails, and the effects of their rebounds from anything but a brick, in world coordinates. */
export class BallsView {
  private clock = 0;
  private readonly tracks = new WeakMap<Ball, Track>();
  /** The ids of balls that have come out of a portal, and so start a new trail. */
  private readonly warped = new Set<number>();

  /** `fastTrail` is for a mode in which red means danger. */
  constructor(
    private readonly kit: BricksKit,
    private readonly fastTrail = TINTS.red,
  ) {}

  react(event: BricksEvent): void {
    const { flourishes, frames, sound } = this.kit;
    if (event.type === 'wall-hit') {
      flourishes.burst(frames.dot, event, 3, 130, { tint: TINTS.ink, scale: 0.22, drag: 5, seconds: 0.25 });
      if (event.surface === 'floor') flourishes.ring(event, TINTS.green, 0.5);
      sound.play(event.surface === 'obstacle' ? BRICKS_SOUNDS.clink : BRICKS_SOUNDS.wall);
    } else if (event.type === 'ball-split') {
      flourishes.ring(event, TINTS.blue, 0.7);
      sound.play(BRICKS_SOUNDS.split);
    } else if (event.type === 'ball-warped') this.warped.add(event.id);
  }

  /** `plainTrail` is for the balls that no effect colours. */
  draw(
    batch: SpriteBatch,
    balls: readonly Ball[],
    blend: number,
    seconds: number,
    plainTrail = TINTS.blue,
  ): void {
    this.clock += seconds;
    const plain: BallLook = { effect: 'none', trail: plainTrail };
    const dots = Math.min(TRAIL_DOTS, Math.floor(ALL_TRAIL_DOTS / balls.length));
    for (const ball of balls) {
      const look = lookOf(ball) ?? plain;
      const x = lerp(ball.previousX, ball.x, blend);
      const y = lerp(ball.previousY, ball.y, blend);
      const size = Math.max(ball.radius, LEAST_DRAWN_RADIUS) / BALL_RADIUS;
      const { frame = 'ball', spin = 0 } = look;
      const angle = spin === 'heading' ? Math.atan2(ball.direction.y, ball.direction.x) : spin * this.clock;
      this.drawTrail(
        batch,
        this.follow(ball, x, y),
        dots,
        size,
        look.trail === TINTS.red ? this.fastTrail : look.trail,
      );
      batch.draw(this.kit.frames[frame], x, y, size, size, angle);
    }
  }

  private follow(ball: Ball, x: number, y: number): Track {
    const { clock } = this;
    let track = this.tracks.get(ball);
    if (this.warped.delete(ball.id) || !track || ball.held) this.tracks.set(ball, (track = []));
    if (track[0]?.at !== clock) track.unshift({ x, y, at: clock });
    while ((track.at(-2)?.at ?? clock) < clock - TRAIL_SECONDS) track.pop();
    return track;
  }

  private drawTrail(batch: SpriteBatch, track: Track, dots: number, size: number, tint: Tint): void {
    const frame = this.kit.frames.dot;
    let leg = 0;
    for (let dot = 1; dot <= dots; dot++) {
      const at = this.clock - (TRAIL_SECONDS * dot) / TRAIL_DOTS;
      while (leg + 1 < track.length && (track[leg + 1] as Sighting).at > at) leg++;
      if (leg + 1 === track.length) return;
      const newer = track[leg] as Sighting;
      const older = track[leg + 1] as Sighting;
      const share = (newer.at - at) / (newer.at - older.at);
      const left = 1 - dot / (dots + 1);
      const scale = size * lerp(0.2, 0.85, left);
      batch.draw(
        frame,
        lerp(newer.x, older.x, share),
        lerp(newer.y, older.y, share),
        scale,
        scale,
        0,
        lerp(0.1, 0.55, left),
        tint,
      );
    }
  }
}
