// The crane's jib, chain and loads.
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../../engine/sim/units.ts';
import type { Vec } from '../../../../../engine/sim/vec.ts';
import type { ClimbGame } from '../../../../../entities/climb/climb-game.ts';
import type { Monster } from '../../../../../entities/climb/monster.ts';
import {
  GIRDER,
  HOOK_DROP,
  loadOf,
  shelterUnder,
  swingAt,
} from '../../../../../entities/climb/rules/v2/themes/blueprint/crane.ts';
import { smoothstep } from '../../../../views/animation.ts';
import { shownAt, type Brush } from '../theme-scene.ts';

type CraneBrush = Brush<'jib' | 'link' | 'girder' | 'wrecking-ball'>;

const LINK_GAP = 15;
/** From the crane's centre. */
const JIB_RISE = 32;
const WINCH_DROP = 55;

export function drawChain(batch: SpriteBatch, crane: Vec, load: Vec, { frames }: CraneBrush): void {
  const [across, up] = [load.x - crane.x, load.y - crane.y + WINCH_DROP];
  const links = Math.hypot(across, up) / LINK_GAP;
  const angle = Math.atan2(up, across);
  for (let link = 0; link < links; link++)
    batch.draw(
      frames.link,
      load.x - (across * link) / links,
      load.y - (up * link) / links,
      1,
      link % 2 ? 0.5 : 1,
      angle,
    );
}

/** The jib, and during a wind-up the load that is being let down. */
export function drawRig(batch: SpriteBatch, crane: Monster, brush: CraneBrush): void {
  const { frames, moment } = brush;
  const at = shownAt(crane, moment);
  for (let x = 0; x <= PAGE_WIDTH; x += frames.jib.width) batch.draw(frames.jib, x, at.y + JIB_RISE);
  if (crane.act !== 'winding') return;
  const isGirder = loadOf(crane) === GIRDER;
  const ready = isGirder ? { x: at.x, y: at.y - HOOK_DROP } : swingAt(at, 0);
  const out = smoothstep(Math.min(1, crane.actShare * 2.5));
  const load = { x: lerp(at.x, ready.x, out), y: lerp(at.y, ready.y, out) };
  drawChain(batch, at, load, brush);
  batch.draw(frames[isGirder ? 'girder' : 'wrecking-ball'], load.x, load.y);
}

/** The edges of a girder's fall, or the ball's swing. */
export function craneTells(crane: Monster, game: ClimbGame): ((share: number) => Vec)[] {
  if (loadOf(crane) !== GIRDER) return [(share) => swingAt(crane, share)];
  const hook = { x: crane.x, y: crane.y - HOOK_DROP };
  const floor = Math.max(shelterUnder(hook, game)?.top ?? 0, game.cameraY);
  return [-1, 1].map((side) => (share) => ({
    x: crane.x + (side * GIRDER.width) / 2,
    y: lerp(hook.y, floor, share),
  }));
}
