// Gravity made visible: a planet's ring, and a puller's field.
import { SPACE_SOUNDS } from '../../../../../../assets/sounds/themes/space.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../../engine/sim/units.ts';
import type { ClimbEvent } from '../../../../../entities/climb/events.ts';
import type { Monster } from '../../../../../entities/climb/monster.ts';
import type { Platform } from '../../../../../entities/climb/platform.ts';
import { PULLER_REACH } from '../../../../../entities/climb/rules/v2/themes/space/aliens.ts';
import { holdOf, ORBIT } from '../../../../../entities/climb/rules/v2/themes/space/planet.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import type { Brush, ThemeEffects } from '../theme-scene.ts';

type GravityBrush = Brush<'chevron' | 'starlight'>;

const RING_DASHES = 30;
const SPECKS = 6;
const TRAIL = { seconds: 0.7, every: 0.025 };
const FIELD = { rowGap: 105, columnGap: 90, speed: 360 };

export class Gravity implements ThemeEffects {
  private slungPlayer = 0;
  private trailLeft = 0;
  private untilSpark = 0;

  constructor(private readonly brush: GravityBrush) {}

  react(event: ClimbEvent): void {
    if (event.type !== 'platform-acted' || event.variant !== 'planet') return;
    this.slungPlayer = event.player;
    this.trailLeft = TRAIL.seconds;
    this.brush.flourishes.ring(event, TINTS.yellow, 1.7);
    this.brush.sound.play(SPACE_SOUNDS.sling);
  }

  drawUnder(world: SpriteBatch): void {
    const { platforms, monsters } = this.brush.game;
    for (const platform of platforms) if (platform.variant === 'planet') this.drawOrbit(world, platform);
    for (const monster of monsters) if (monster.variant === 'puller') this.drawField(world, monster);
    this.leaveTrail();
  }

  /** The ring lights up while the planet has hold of a hopper. */
  private drawOrbit(batch: SpriteBatch, planet: Platform): void {
    const { frames, game, moment } = this.brush;
    const { x, y } = planet;
    const [alpha, tint] = game.hoppers.some((hopper) => holdOf(planet, hopper))
      ? [1, TINTS.yellow]
      : [0.55, TINTS.white];
    for (let dash = 0; dash < RING_DASHES; dash++) {
      const angle = (2 * Math.PI * dash) / RING_DASHES + 0.3 * moment.seconds;
      const [atX, atY] = [x + ORBIT * Math.cos(angle), y + ORBIT * Math.sin(angle)];
      batch.draw(frames.dash, atX, atY, 1, 1, angle + Math.PI / 2, alpha, tint);
    }
    for (let speck = 0; speck < SPECKS; speck++) {
      const fallen = (moment.seconds * 0.6 + (speck % 2) / 2) % 1;
      const angle = (2 * Math.PI * speck) / SPECKS + Math.PI / 6;
      const radius = lerp(ORBIT - 16, 50, fallen * fallen);
      const [atX, atY] = [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
      const shown = alpha * Math.min(1, 4 * fallen);
      batch.draw(frames.chevron, atX, atY, 0.7, 0.7, angle + Math.PI, shown, tint);
    }
  }

  /** Arrows gather as it winds up, and rush in on its column as it pulls. */
  private drawField(batch: SpriteBatch, { x, y, act, actShare }: Monster): void {
    if (act !== 'winding' && act !== 'acting') return;
    const { frames, moment } = this.brush;
    const isPulling = act === 'acting';
    const reach = isPulling ? PULLER_REACH : PULLER_REACH * actShare;
    const rushed = isPulling ? (moment.seconds * FIELD.speed) % FIELD.columnGap : 0;
    const rows = Math.floor(reach / FIELD.rowGap);
    for (let away = FIELD.columnGap - rushed; away < PAGE_WIDTH; away += FIELD.columnGap) {
      const alpha = (isPulling ? 0.9 : 0.5) * Math.min(1, away / 50);
      for (let row = -rows; row <= rows; row++) {
        for (const side of [-1, 1])
          batch.draw(frames.chevron, x + side * away, y + row * FIELD.rowGap, -side, 1, 0, alpha, TINTS.red);
      }
    }
  }

  /** The curve of a sling stays on the page for a moment. */
  private leaveTrail(): void {
    const { flourishes, frames, game, moment } = this.brush;
    if ((this.trailLeft -= moment.elapsed) <= 0 || (this.untilSpark -= moment.elapsed) > 0) return;
    this.untilSpark = TRAIL.every;
    const spark = { tint: TINTS.white, scale: 1.2, growth: 0.3, spin: 3, seconds: 0.8 };
    const { x, bottom } = game.hopperOf(this.slungPlayer);
    flourishes.stains.emit(frames.starlight, x, bottom, spark);
  }
}
