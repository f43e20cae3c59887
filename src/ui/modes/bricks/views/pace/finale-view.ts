import { BRICKS_SOUNDS } from '../../../../../../assets/sounds/bricks.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import { clamp, lerp } from '../../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH, secondsToTicks } from '../../../../../engine/sim/units.ts';
import type { Vec } from '../../../../../engine/sim/vec.ts';
import type { BricksGame } from '../../../../../entities/bricks/bricks-game.ts';
import type { BricksEvent } from '../../../../../entities/bricks/events.ts';
import { FIELD_TOP } from '../../../../../entities/bricks/levels/level.ts';
import type { Finale } from '../../../../../entities/bricks/pace/finale.ts';
import { ease } from '../../../../views/animation.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import { SlowMotion } from '../../../../views/slow-motion.ts';
import { t } from '../../text.ts';
import type { PaceKit } from '../bricks-kit.ts';

const COLOURS = [TINTS.red, TINTS.blue, TINTS.green, TINTS.pink, TINTS.violet, TINTS.orange];
/** Seconds. Rockets that burst closer together than this share a firework. */
const BURST_GAP = 0.05;
/** Time slows when the last rocket is this near to its brick. */
const APPROACH_TICKS = secondsToTicks(0.15);
const LAST_BRICK_MS = 1100;
const DASH_GAP = 34;
/** With more bricks than this, the marks would hide them. */
const MOST_MARKS = 40;
const TRAIL = [1, 2, 3, 4];

/** The beam, its rockets and their fireworks, and the slow moment of the last brick. It draws in the world. */
export class FinaleView {
  private readonly slowMotion = new SlowMotion();
  private clock = 0;
  private burstAt = -Infinity;
  private bursts = 0;
  /** How much of the beam shows, and of the dusk that falls for the last brick. */
  private beam = 0;
  private dusk = 0;

  constructor(
    private readonly kit: PaceKit,
    private readonly game: BricksGame,
  ) {}

  /** While it runs, and has bricks to take. */
  private get finale(): Finale | undefined {
    const { field, bricksLeft, state } = this.game;
    return state === 'playing' && bricksLeft > 0 && field.pace?.finale.hasBegun
      ? field.pace.finale
      : undefined;
  }

  private get isLastRocketNear(): boolean {
    const rockets = this.finale?.rockets.filter(({ target }) => !target.gone) ?? [];
    const areAllClaimed = rockets.length > 0 && rockets.length === this.game.bricksLeft;
    return areAllClaimed && rockets.every(({ ticksToGo }) => ticksToGo < APPROACH_TICKS);
  }

  react(event: BricksEvent): void {
    const { flourishes, jolt, sound } = this.kit;
    switch (event.type) {
      case 'finale-began':
        flourishes.say(t('finale'), { x: PAGE_WIDTH / 2, y: 380 }, TINTS.red, 70);
        sound.play(BRICKS_SOUNDS.finale);
        break;
      case 'rocket-fired':
        sound.play(BRICKS_SOUNDS.rocket);
        break;
      case 'rocket-burst':
        if (this.clock - this.burstAt < BURST_GAP) break;
        this.burstAt = this.clock;
        this.burst(event, 430);
        jolt.strike(3);
        sound.play(BRICKS_SOUNDS.firework);
        break;
      case 'last-brick':
        this.slowMotion.begin(LAST_BRICK_MS);
        for (const speed of [500, 850, 1200]) this.burst(event, speed);
        flourishes.ring(event, TINTS.yellow, 3);
        jolt.strike(10, 90);
        sound.play(BRICKS_SOUNDS.lastBrick);
        break;
      default:
    }
  }

  pace(elapsedMs: number): number {
    if (this.isLastRocketNear) this.slowMotion.begin();
    return this.slowMotion.pace(elapsedMs);
  }

  /** Under the stars and the bricks. */
  drawBeam(batch: SpriteBatch, blend: number, seconds: number): void {
    const { solid, dash } = this.kit.frames;
    const { field, paddle } = this.game;
    this.clock += seconds;
    this.beam = ease(this.beam, Number(this.finale !== undefined), 12, seconds);
    this.dusk = ease(this.dusk, Number(this.isLastRocketNear), this.isLastRocketNear ? 22 : 3, seconds);
    if (this.dusk > 0.01)
      batch.stretch(
        solid,
        PAGE_WIDTH / 2,
        PAGE_HEIGHT / 2,
        2 * PAGE_WIDTH,
        2 * PAGE_HEIGHT,
        0.5 * this.dusk,
        TINTS.hopper,
      );
    if (this.beam < 0.01 || !field.pace) return;

    const x = lerp(paddle.previousX, paddle.x, blend);
    const { reach } = field.pace.finale;
    const bottom = this.game.rules.paddle.y;
    const height = (FIELD_TOP - bottom) * this.beam;
    batch.stretch(solid, x, bottom + height / 2, 2 * reach, height, 0.26 * this.beam, TINTS.yellow);
    for (let up = (this.clock * 120) % DASH_GAP; up < height; up += DASH_GAP) {
      for (const edge of [x - reach, x + reach])
        batch.draw(dash, edge, bottom + up, 1, 1, Math.PI / 2, this.beam, TINTS.orange);
    }
  }

  /** Over the bricks. */
  drawRockets(batch: SpriteBatch, blend: number): void {
    const { finale, game } = this;
    if (!finale) return;
    const { crosshair, firework, twinkle } = this.kit.frames;
    const beat = 1 + 0.1 * Math.sin(this.clock * 8);
    for (const { x, y, height } of game.bricksLeft > MOST_MARKS ? [] : finale.unclaimed(game.paddle.x))
      batch.draw(crosshair, x, y, beat * this.beam * clamp(height / 30, 0.55, 1));
    for (const { id, previousX, previousY, x, y, target } of finale.rockets) {
      const [atX, atY] = [lerp(previousX, x, blend), lerp(previousY, y, blend)];
      const angle = Math.atan2(target.y - previousY, target.x - previousX);
      for (const step of TRAIL) {
        const [back, size] = [16 + 13 * step, 1.3 - 0.2 * step];
        const spin = this.clock * 9 + id + step;
        batch.draw(
          twinkle,
          atX - back * Math.cos(angle),
          atY - back * Math.sin(angle),
          size,
          size,
          spin,
          1,
          TINTS.orange,
        );
      }
      batch.draw(firework, atX, atY, 1, 1, angle);
    }
  }

  /** A wheel of rays in the next colour, and a smaller one of sparks. */
  private burst({ x, y }: Vec, speed: number): void {
    const { flourishes, frames } = this.kit;
    const tint = COLOURS[this.bursts++ % COLOURS.length];
    const rays = Math.round(Math.sqrt(speed) * 0.6);
    for (let ray = 0; ray < rays; ray++) {
      const angle = (2 * Math.PI * ray) / rays + this.bursts;
      const [velocityX, velocityY] = [speed * Math.cos(angle), speed * Math.sin(angle)];
      const style = {
        tint,
        angle,
        velocityX,
        velocityY,
        drag: 5,
        gravity: 120,
        scale: 1.5,
        growth: 0.6,
        seconds: 0.65,
      };
      flourishes.particles.emit(frames.dash, x, y, style);
    }
    flourishes.burst(frames.twinkle, { x, y }, 6, speed * 0.6, { tint, drag: 4, gravity: 200, seconds: 0.7 });
  }
}
