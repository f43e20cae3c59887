import { cast, overlaps, rect } from '../../engine/sim/collision/index.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../engine/sim/units.ts';
import { subtract } from '../../engine/sim/vec.ts';
import type { Bullet } from './bullet.ts';
import type { ClimbEvent } from './events.ts';
import type { Monster } from './monster.ts';
import { body } from './outline.ts';

/** One tick of a bullet's flight. It is spent on the first monster in its way, or on leaving the page. */
export function moveBullet(
  bullet: Bullet,
  monsters: readonly Monster[],
  cameraY: number,
  events: ClimbEvent[],
): void {
  const pageTop = cameraY + PAGE_HEIGHT;
  let victim: Monster | null = null;
  let nearest = Infinity;
  for (const monster of monsters) {
    const distance = distanceToHit(bullet, monster, pageTop);
    if (distance < nearest) [victim, nearest] = [monster, distance];
  }
  if (victim) events.push(victim.kill(bullet.player, 'bullet'));

  bullet.x += bullet.velocity.x;
  bullet.y += bullet.velocity.y;
  const { left, right, bottom, top } = bullet;
  bullet.gone = victim !== null || right < 0 || left > PAGE_WIDTH || top < cameraY || bottom > pageTop;
}

/** Infinity for a miss. Only the part of the monster below `pageTop` can be hit. */
function distanceToHit(bullet: Bullet, monster: Monster, pageTop: number): number {
  const shownHeight = Math.min(monster.height, pageTop - monster.bottom);
  if (monster.gone || shownHeight <= 0) return Infinity;
  const drift = { x: monster.x - monster.previousX, y: monster.y - monster.previousY };
  const corner = subtract({ x: monster.left, y: monster.bottom }, drift);
  const target = rect(corner, { x: monster.width, y: shownHeight });
  const mover = body(bullet, bullet);
  // A bullet can start inside: fired point-blank, or where the monster has just scrolled into view.
  if (overlaps(mover, target)) return 0;
  return cast(mover, subtract(bullet.velocity, drift), target)?.distance ?? Infinity;
}
