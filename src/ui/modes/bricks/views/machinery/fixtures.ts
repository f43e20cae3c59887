// Things that keep their place: portals, wells and doors.
import { PORTAL_COLOURS, WELL_COLOURS } from '../../../../../../assets/art/bricks/machinery.ts';
import { darker, lighter } from '../../../../../../assets/art/palette.ts';
import { tintOf, type Tint } from '../../../../../engine/render/tint.ts';
import { lerp } from '../../../../../engine/sim/scalar.ts';
import type { Vec } from '../../../../../engine/sim/vec.ts';
import { wobble } from '../../../../views/animation.ts';
import { angleOf, between, dashArc, dashLine, distanceOf, onCircle, thread, type Figure } from './pencil.ts';

const PORTAL_FRAMES = ['portal-0', 'portal-1', 'portal-2', 'portal-3', 'portal-4', 'portal-5'] as const;
const WELL_SPOKES = 7;
const WELL_WAVES = 3;
const LINK_LENGTH = 24;

export const portalColour = (pair: number): string => PORTAL_COLOURS[pair] ?? PORTAL_COLOURS[0];

export function portalFigure(from: Vec, to: Vec, pair: number, size: number): Figure {
  const tint = tintOf(portalColour(pair));
  const pale = tintOf(lighter(portalColour(pair), 0.25));
  return {
    under(brush, { sinceStir }) {
      const { batch, frames, clock } = brush;
      thread(brush, from, to, 0, lerp(0.7, 1, Math.max(0, 1 - 2 * sinceStir)), tint);
      const gulp = size * (1 + 0.28 * wobble(sinceStir));
      for (const { x, y } of [from, to]) {
        batch.draw(frames[PORTAL_FRAMES[pair] ?? 'portal-0'], x, y, gulp, gulp, 0.7 * clock);
        batch.draw(frames.swirl, x, y, gulp, gulp, 4.5 * clock, 1, pale);
      }
    },
  };
}

/** Arrowheads stream the way that it pulls, and faster the stronger it is. */
export function wellFigure(centre: Vec, radius: number, pull: number, size: number): Figure {
  const colour = WELL_COLOURS[pull < 0 ? 'push' : 'pull'];
  const [wash, line] = [tintOf(colour), tintOf(darker(colour, 0.15))];
  const pace = 0.25 + 0.15 * Math.abs(pull);
  return {
    under(brush, { sinceStir, level }) {
      const { batch, frames, clock } = brush;
      const strength = lerp(0.25, 1, level);
      const glow = 0.32 * strength + 0.3 * Math.max(0, 1 - 1.5 * sinceStir);
      batch.stretch(frames.pool, centre.x, centre.y, 2.06 * radius, 2.06 * radius, glow, wash);
      dashArc(brush, { centre, radius, start: 0.15 * clock, sweep: 2 * Math.PI }, 0.8 * strength, line);
      for (let wave = 0; wave < WELL_WAVES; wave++) {
        const age = (pace * clock + wave / WELL_WAVES) % 1;
        const out = lerp(0.2, 1, pull < 0 ? age : 1 - age * age);
        const scale = size * lerp(0.5, 1.1, out);
        for (let spoke = 0; spoke < WELL_SPOKES; spoke++) {
          const angle = (2 * Math.PI * (spoke + wave / WELL_WAVES)) / WELL_SPOKES;
          const { x, y } = onCircle(centre, out * radius, angle);
          const alpha = level * Math.sin(Math.PI * age);
          batch.draw(frames.chevron, x, y, scale, scale, pull < 0 ? angle : angle + Math.PI, alpha, line);
        }
      }
      const eye = Math.min(size, radius / 60) * (1 + 0.3 * wobble(sinceStir));
      batch.draw(
        frames['well-eye'],
        centre.x,
        centre.y,
        eye,
        eye,
        -6 * Math.sign(pull) * pace * clock,
        strength,
        line,
      );
    },
  };
}

/** Two leaves, which fold away into the posts. */
export function doorFigure(from: Vec, to: Vec, tint: Tint, size: number): Figure {
  const middle = between(from, to, 0.5);
  const angle = angleOf(from, to);
  const half = distanceOf(from, middle);
  const links = Math.max(1, Math.round(half / (LINK_LENGTH * size)));
  return {
    under: (brush) => dashLine(brush, from, to, 0.8, tint),
    over({ batch, frames }, { level, sinceStir }) {
      const shut = 1 - level;
      const stretch = (shut * half) / links / LINK_LENGTH;
      for (const post of [from, to]) {
        for (let link = 0.5; shut > 0.02 && link < links; link++) {
          const { x, y } = between(post, middle, (shut * link) / links);
          batch.draw(frames['door-link'], x, y, stretch, size, angle, 1, tint);
        }
        batch.draw(frames['door-post'], post.x, post.y, size, size, 0, lerp(0.55, 1, shut), tint);
      }
      const lock = size * Math.max(0, 1 - 3 * level);
      batch.draw(frames.padlock, middle.x, middle.y, lock, lock, 0.5 * wobble(sinceStir), 1, tint);
    },
  };
}
