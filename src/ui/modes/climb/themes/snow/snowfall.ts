import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { wrap } from '../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../../engine/sim/units.ts';
import type { ClimbEvent } from '../../../../../entities/climb/events.ts';
import type { Monster } from '../../../../../entities/climb/monster.ts';
import { waveAround } from '../../../../../entities/climb/rules/v2/themes/snow/avalanche.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import { drawPose, type Brush, type Pose, type ThemeEffects } from '../theme-scene.ts';

const DRIFTS = [20, 520, 125, 415];
const DASH_GAP = 36;
const SPRAY_SECONDS = 0.04;
/** Pixels a tick from which a slab throws up ice. */
const SPRAYS_FROM = 0.6;

/** Snow that landings, slabs and penguins throw up. */
export class SnowSpray implements ThemeEffects {
  private untilSpray = 0;

  constructor(private readonly brush: Brush<'flake'>) {}

  react(event: ClimbEvent): void {
    const { flourishes, frames, game, jolt } = this.brush;
    if (event.type === 'monster-acted' && event.variant === 'avalanche') jolt.strike(7);
    if (event.type === 'landed' && game.chapter.name === 'snow')
      flourishes.burst(frames.dot, event, 7, 210, { scale: 0.45, velocityY: 140, gravity: 900 });
  }

  drawUnder(): void {
    const { flourishes, frames, game, moment } = this.brush;
    if ((this.untilSpray -= moment.elapsed) > 0) return;
    this.untilSpray = SPRAY_SECONDS;
    for (const { variant, x, previousX, bottom, width } of [...game.platforms, ...game.monsters]) {
      const speed = x - previousX;
      if ((variant !== 'ice' && variant !== 'penguin') || Math.abs(speed) < SPRAYS_FROM) continue;
      const style = {
        velocityY: flourishes.random.between(-40, 160),
        gravity: 400,
        spin: 5,
        scale: 0.7,
        growth: 0.4,
      };
      flourishes.particles.emit(frames.flake, x - (Math.sign(speed) * width) / 2, bottom + 8, style);
    }
  }
}

/** The way that a penguin is about to slide. */
export function drawLane(
  batch: SpriteBatch,
  { act, actShare, x, y, height, target }: Monster,
  { frames, moment }: Brush,
): void {
  if (act !== 'winding' || !target) return;
  const side = Math.sign(target.x - x);
  batch.stretch(
    frames.solid,
    PAGE_WIDTH / 2,
    y,
    PAGE_WIDTH + 2,
    height * 0.7,
    0.1 + 0.2 * actShare,
    TINTS.red,
  );
  for (let at = 0; at < PAGE_WIDTH; at += PAGE_WIDTH / 6) {
    const atX = wrap(at + side * moment.seconds * 160, PAGE_WIDTH);
    batch.draw(frames.arrow, atX, y, 0.8, 0.8, (-side * Math.PI) / 2, 0.4 + actShare, TINTS.red);
  }
}

/** A churning bank of snow. As it winds up, each snowball swells in its place and shows its way down. */
export function drawAvalanche<Name extends string>(
  batch: SpriteBatch,
  { act, actShare, target, bottom }: Monster,
  pose: Pose<Name>,
  brush: Brush<Name> & Brush<'drift' | 'snowball'>,
): void {
  const { frames, game, moment } = brush;
  const wave = act === 'winding' && target ? waveAround(target.x, game) : [];
  for (const x of wave) {
    const length = bottom - moment.cameraY;
    batch.stretch(frames.solid, x, bottom - length / 2, 60, length, 0.08 + 0.16 * actShare, TINTS.red);
    for (let fallen = DASH_GAP; fallen < length * actShare; fallen += DASH_GAP)
      batch.draw(frames['danger-dash'], x, bottom - fallen, 1, 1, Math.PI / 2);
  }
  DRIFTS.forEach((x, index) => {
    const turn = (x < PAGE_WIDTH / 2 ? 1 : -1) * moment.seconds + index;
    batch.draw(frames.drift, x, pose.y + 22 + 6 * Math.sin(turn * 3), 1.15, 1.15, turn);
  });
  drawPose(batch, pose, brush);
  for (const x of wave)
    batch.draw(frames.snowball, x, bottom + 20, 0.3 + 0.7 * actShare, undefined, moment.seconds * 6);
}
