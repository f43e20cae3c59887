import { scatter } from '../../../../../../assets/art/shapes.ts';
import { SKY_SOUNDS } from '../../../../../../assets/sounds/themes/sky.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { wrap } from '../../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH } from '../../../../../engine/sim/units.ts';
import type { ClimbEvent } from '../../../../../entities/climb/events.ts';
import type { Monster } from '../../../../../entities/climb/monster.ts';
import { BREATH_REACH } from '../../../../../entities/climb/rules/v2/themes/sky/monsters.ts';
import { driftShare } from '../../../../../entities/climb/rules/v2/themes/sky/platforms.ts';
import { ease } from '../../../../views/animation.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import type { Brush, ThemeEffects } from '../theme-scene.ts';

const RAINDROPS = 46;
const GLOOM = { tint: 0x8494b8, alpha: 0.85 };
const BREATH_LINES = 9;
const DRIPS = 4;
/** A bolt hurts for an instant, and is seen for this long. */
const BOLT_SECONDS = 0.4;

/** The storm's gloom, rain and lightning, and the drizzle of sinking clouds. */
export class Weather implements ThemeEffects {
  private gloom = 0;
  private bolts: { x: number; until: number }[] = [];

  constructor(private readonly brush: Brush<'raindrop' | 'bolt'>) {}

  react(event: ClimbEvent): void {
    if (event.type !== 'attack-began' || event.variant !== 'lightning') return;
    const { jolt, moment } = this.brush;
    this.bolts = this.bolts.filter(({ until }) => until > moment.seconds);
    this.bolts.push({ x: event.x, until: moment.seconds + BOLT_SECONDS });
    jolt.strike(7);
  }

  drawBack(page: SpriteBatch): void {
    const { frames, game, moment, sound } = this.brush;
    const isStormy = game.finale?.boss.variant === 'storm';
    if (isStormy && moment.elapsed > 0) sound.sustain(SKY_SOUNDS.rain);
    const gloom = (this.gloom = ease(this.gloom, Number(isStormy), 2.5, moment.elapsed));
    if (gloom < 0.01) return;
    page.stretch(
      frames.solid,
      PAGE_WIDTH / 2,
      PAGE_HEIGHT / 2,
      PAGE_WIDTH + 2,
      PAGE_HEIGHT + 2,
      GLOOM.alpha * gloom,
      GLOOM.tint,
    );
    const slant = 0.2 * game.wind;
    for (let drop = 0; drop < RAINDROPS; drop++) {
      const y = wrap(scatter(drop) * PAGE_HEIGHT - moment.seconds * (900 + 8 * drop), PAGE_HEIGHT);
      page.draw(frames.streak, wrap(drop * 131 - y * slant, PAGE_WIDTH), y, 0.7, 1, slant, 0.6 * gloom);
    }
  }

  drawUnder(world: SpriteBatch): void {
    const { frames, game, moment } = this.brush;
    for (const { x, until } of this.bolts) {
      const left = (until - moment.seconds) / BOLT_SECONDS;
      if (left <= 0) continue;
      for (let y = 0; y < PAGE_HEIGHT + frames.bolt.height; y += frames.bolt.height - 1)
        world.draw(frames.bolt, x, moment.cameraY + y, 0.4 + 0.8 * left, 1, 0, Math.min(1, 2 * left));
    }
    for (const platform of game.platforms) {
      if (platform.variant !== 'cloud' || driftShare(platform) <= 0) continue;
      for (let drip = 0; drip < DRIPS; drip++) {
        const fallen = (moment.seconds * 2.2 + scatter(drip)) % 1;
        const x = platform.x + (drip - (DRIPS - 1) / 2) * 28;
        world.draw(frames.raindrop, x, platform.bottom - 70 * fallen, 1, 1, 0, 2 - 2 * fallen);
      }
    }
  }
}

/** Arrows show where a huffer will blow, and gusts that it does. */
export function drawBreath(
  batch: SpriteBatch,
  { act, actShare, x, y, target }: Monster,
  { frames, moment }: Brush,
): void {
  if (!target || act === 'resting') return;
  const side = target.x < x ? -1 : 1;
  const isBlowing = act === 'acting';
  const alpha = isBlowing ? Math.min(1, 5 * (1 - actShare)) : actShare;
  batch.stretch(
    frames.solid,
    PAGE_WIDTH / 2,
    y,
    PAGE_WIDTH + 2,
    2 * BREATH_REACH,
    0.16 * alpha,
    TINTS.violet,
  );
  for (let line = 0; line < BREATH_LINES; line++) {
    const atY = y + BREATH_REACH * ((2 * line + 1) / BREATH_LINES - 1);
    const atX = wrap(line * 210 + side * moment.seconds * (isBlowing ? 1100 : 90), PAGE_WIDTH);
    if (isBlowing) batch.draw(frames.gust, atX, atY, side * 1.3, 1.3, 0, alpha, TINTS.violet);
    else batch.draw(frames.arrow, atX, atY, 0.8, 0.8, (-side * Math.PI) / 2, 0.7 * alpha, TINTS.violet);
  }
}
