// Things that ride a track: obstacles, bumpers and switches, with their rails and pivots.
import { BUMPER_RADIUS, MOVER_COLOUR } from '../../../../../../assets/art/bricks/machinery.ts';
import { tintOf, type Tint } from '../../../../../engine/render/tint.ts';
import type { Shape } from '../../../../../engine/sim/collision/core.ts';
import { toWorld } from '../../../../../engine/sim/collision/pose.ts';
import { add, type Vec } from '../../../../../engine/sim/vec.ts';
import {
  extremesOf,
  goesRound,
  middleOf,
  poseAt,
  type Track,
} from '../../../../../entities/bricks/levels/track.ts';
import { wobble } from '../../../../views/animation.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import { drawShape } from '../shape-sprites.ts';
import {
  angleOf,
  dashArc,
  dashLine,
  distanceOf,
  onCircle,
  thread,
  type Brush,
  type Figure,
} from './pencil.ts';

const MOVER_TINT = tintOf(MOVER_COLOUR);
const GUIDE_ALPHA = 0.55;
const KICK_SECONDS = 0.22;
const TIMER_DOTS = 12;
const TIMER_RADIUS = 22;

/** A shape where it is drawn, on its track. `size` is 1 on the page, and less on a smaller board. */
export interface Rider {
  readonly shape: Shape;
  readonly track: Track;
  readonly size: number;
}

export const obstacleFigure = (rider: Rider): Figure => ({
  under: guidesOf(rider),
  over(brush, { seconds }) {
    const pose = poseAt(rider.track, seconds);
    drawShape(brush.batch, brush.frames, rider.shape, pose, MOVER_TINT);
    const { x, y } = toWorld(rider.track.pivot, pose);
    const angle = Math.atan2(pose.axis.y, pose.axis.x);
    brush.batch.draw(brush.frames.pin, x, y, rider.size, rider.size, angle);
  },
});

export const bumperFigure = (rider: Rider): Figure => ({
  under: guidesOf(rider),
  over({ batch, frames, clock }, { seconds, sinceStir }) {
    const { x, y } = placeOf(rider, seconds);
    const { left, right } = rider.shape.bounds;
    const size = ((right - left) / 2 / BUMPER_RADIUS) * (1 + 0.3 * wobble(sinceStir));
    const frame = sinceStir < KICK_SECONDS ? frames['bumper-kicking'] : frames.bumper;
    batch.draw(frame, x, y, size, size, 0.12 * Math.sin(2.2 * clock + left));
  },
});

/** `doors` are the middles of those that it works. */
export function switchFigure(rider: Rider, tint: Tint, doors: readonly Vec[]): Figure {
  const guides = guidesOf(rider);
  return {
    under(brush, life) {
      const isOn = life.level > 0;
      guides(brush, life);
      for (const door of doors) {
        thread(brush, placeOf(rider, life.seconds), door, isOn ? 5 * brush.clock : 0, isOn ? 0.9 : 0.5, tint);
      }
    },
    over({ batch, frames, clock }, { seconds, sinceStir, level }) {
      const at = placeOf(rider, seconds);
      const size = rider.size * (1 - 0.25 * wobble(sinceStir));
      // A ring spreads from one that waits to be hit.
      const call = (0.7 * clock) % 1;
      const reach = rider.size * (0.5 + 0.45 * call);
      if (level === 0) batch.draw(frames.ring, at.x, at.y, reach, reach, 0, 1 - call, tint);
      batch.draw(level > 0 ? frames['switch-on'] : frames.switch, at.x, at.y, size, size, 0, 1, tint);
      for (let dot = 0; dot < level * TIMER_DOTS; dot++) {
        const { x, y } = onCircle(at, TIMER_RADIUS * rider.size, Math.PI * (0.5 + (2 * dot) / TIMER_DOTS));
        batch.draw(frames.dot, x, y, 0.3 * rider.size, 0.3 * rider.size, 0, 1, tint);
      }
    },
  };
}

const placeOf = ({ shape, track }: Rider, seconds: number): Vec =>
  toWorld(middleOf(shape), poseAt(track, seconds));

/** The rail, and the path and the arm of a turn. */
function guidesOf({ shape, track, size }: Rider): Required<Figure>['under'] {
  const middle = middleOf(shape);
  const [tip = middle] = extremesOf(shape)
    .map(({ centre }) => centre)
    .sort((a, b) => distanceOf(track.pivot, b) - distanceOf(track.pivot, a));
  return (brush, { seconds }) => {
    if (track.slide) drawRail(brush, track, size);
    if (!track.turn) return;
    const { batch, frames } = brush;
    const pose = poseAt(track, seconds);
    const [centre, end] = [toWorld(track.pivot, pose), toWorld(middle, pose)];
    const arc = {
      centre,
      radius: distanceOf(track.pivot, tip),
      start: angleOf(track.pivot, tip),
      sweep: 2 * Math.PI * track.turns,
    };
    dashArc(brush, arc, GUIDE_ALPHA, TINTS.faded);
    for (const share of goesRound(track) ? [0.25, 0.75] : [1]) {
      const angle = arc.start + share * arc.sweep;
      const { x, y } = onCircle(centre, arc.radius, angle);
      batch.draw(
        frames.chevron,
        x,
        y,
        size,
        size,
        angle + (Math.sign(arc.sweep) * Math.PI) / 2,
        GUIDE_ALPHA,
        TINTS.faded,
      );
    }
    // As thin as a thread, since a ball passes over it.
    batch.line(frames.rule, centre.x, centre.y, end.x, end.y, 0.8, TINTS.faded);
    batch.draw(frames.pin, centre.x, centre.y, 0.7 * size);
  };
}

function drawRail(brush: Brush, { pivot, rail }: Track, size: number): void {
  const end = add(pivot, rail);
  dashLine(brush, pivot, end, GUIDE_ALPHA, TINTS.faded);
  const across = angleOf(pivot, end) + Math.PI / 2;
  for (const { x, y } of [pivot, end])
    brush.batch.draw(brush.frames.dash, x, y, size, 1, across, 0.8, TINTS.faded);
}
