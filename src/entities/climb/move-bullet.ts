import { cast, overlaps, rect } from '../../engine/sim/collision/core.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../engine/sim/units.ts';
import { subtract } from '../../engine/sim/vec.ts';
import type { Bullet } from './bullet.ts';
import type { ClimbEvent } from './events.ts';
import type { Hazard } from './hazard.ts';
import type { Monster } from './monster.ts';
import { body } from './outline.ts';
import type { World } from './world.ts';

/** One tick of a bullet's flight. It is spent on the first danger in its way, or on leaving the page. */
export function moveBullet(
  bullet: Bullet,
  { monsters, hazards }: World,
  cameraY: number,
  events: ClimbEvent[],
): void {
  const pageTop = cameraY + PAGE_HEIGHT;
  let victim: Monster | Hazard | null = null;
  let nearest = Infinity;
  for (const danger of [...monsters, ...hazards]) {
    const distance = distanceToHit(bullet, danger, pageTop);
    if (distance < nearest) [victim, nearest] = [danger, distance];
  }
  if (victim) events.push(victim.strike(bullet.player, 'bullet'));

  bullet.x += bullet.velocity.x;
  bullet.y += bullet.velocity.y;
  const { left, right, bottom, top } = bullet;
  bullet.gone = victim !== null || right < 0 || left > PAGE_WIDTH || top < cameraY || bottom > pageTop;
}

/** Infinity for a miss. Only the part of the danger below `pageTop` can be hit. */
function distanceToHit(bullet: Bullet, danger: Monster | Hazard, pageTop: number): number {
  const shownHeight = Math.min(danger.height, pageTop - danger.bottom);
  if (danger.gone || !danger.isSolid || shownHeight <= 0) return Infinity;
  const drift = { x: danger.x - danger.previousX, y: danger.y - danger.previousY };
  const corner = subtract({ x: danger.left, y: danger.bottom }, drift);
  const target = rect(corner, { x: danger.width, y: shownHeight });
  const mover = body(bullet, bullet);
  // A bullet can start inside: fired point-blank, or where the danger has just scrolled into view.
  if (overlaps(mover, target)) return 0;
  return cast(mover, subtract(bullet.velocity, drift), target)?.distance ?? Infinity;
}
