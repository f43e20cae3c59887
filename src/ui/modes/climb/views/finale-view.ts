import { STAKE_SOUNDS } from '../../../../../assets/sounds/stakes.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Stage } from '../../../../engine/render/stage.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH, TICKS_PER_SECOND } from '../../../../engine/sim/units.ts';
import type { ClimbGame } from '../../../../entities/climb/climb-game.ts';
import type { ClimbEvent } from '../../../../entities/climb/events.ts';
import type { Finale } from '../../../../entities/climb/finale.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { BELOW_TOP_BAR } from '../../../views/paper.ts';
import { t } from '../text.ts';
import type { ClimbKit } from './climb-kit.ts';
import { FALLING } from './looks.ts';

const BANNER = { y: 745, seconds: 2, width: 370 };
const BANNER_STYLE = { size: 40, tint: TINTS.white, halo: TINTS.ink };
/** Along the top bar's lower edge, where it hides nothing. */
const TRACK = { left: 20, right: PAGE_WIDTH - 80, y: BELOW_TOP_BAR + 2 };
const CHEQUER = 18;

/** A finale's banner, how far is left of it, its finish line, and its boss's downfall. */
export class FinaleView {
  /** Kept, since the game has let go of a finale by the time that its end is told. */
  private last: Finale | undefined;

  constructor(
    private readonly kit: ClimbKit,
    private readonly game: Pick<ClimbGame, 'finale' | 'chapter'>,
  ) {}

  get isBannerShown(): boolean {
    return this.age < BANNER.seconds;
  }

  private get age(): number {
    return (this.game.finale?.ticks ?? Infinity) / TICKS_PER_SECOND;
  }

  react(event: ClimbEvent): void {
    const { flourishes, jolt, sound } = this.kit;
    if (event.type === 'finale-began') {
      jolt.strike(6);
      sound.play(STAKE_SOUNDS.finale);
    } else if (event.type === 'finale-passed') {
      const words = t(event.isUnhurt ? 'finale.unhurt' : 'finale.passed', { stars: event.stars });
      flourishes.say(words, { x: event.x, y: event.y - 220 }, TINTS.red, 42);
      for (const tint of [TINTS.yellow, TINTS.pink, TINTS.blue, TINTS.green]) flourishes.scraps(event, tint);
      this.topple();
      jolt.strike(8, 70);
      sound.play(STAKE_SOUNDS.passed);
    }
  }

  /** As with a title, only the banner's letters are ever in front of a danger. */
  draw({ back, front }: Pick<Stage, 'back' | 'front'>): void {
    const { finale } = this.game;
    this.last = finale ?? this.last;
    if (this.last) this.drawLine(back, this.last.heights.max - this.kit.moment.cameraY);
    if (!finale) return;
    this.drawTrack(front, finale.share);
    if (!this.isBannerShown) return;
    const { age } = this;
    const { casts, flourishes, frames } = this.kit;
    const words = casts.ofChapter(this.game.chapter)?.words.finale ?? '';
    const x = PAGE_WIDTH * (0.5 + Math.exp(-12 * age) - Math.exp(-12 * (BANNER.seconds - age)));
    const fit = Math.min(1, BANNER.width / flourishes.font.widthOf(words, BANNER_STYLE.size));
    back.draw(frames.ribbon, x, BANNER.y);
    flourishes.font.draw(front, words, x, BANNER.y + 6, { ...BANNER_STYLE, size: BANNER_STYLE.size * fit });
  }

  private topple(): void {
    const boss = this.last?.boss;
    const cast = boss && this.kit.casts.of(boss.rules);
    if (!cast) return;
    const { flourishes, frames } = cast.brush;
    const { dead, idle, colour } = cast.danger(boss.variant);
    flourishes.splat(boss, TINTS[colour], 3);
    flourishes.particles.emit(frames[dead ?? idle[0]], boss.x, boss.y, {
      ...FALLING,
      velocityY: 700,
      spin: 4,
      alpha: 0.8,
      growth: 0.5,
    });
  }

  private drawLine(batch: SpriteBatch, y: number): void {
    if (y < -2 * CHEQUER || y > PAGE_HEIGHT + CHEQUER) return;
    const { solid } = this.kit.frames;
    batch.stretch(solid, PAGE_WIDTH / 2, y + CHEQUER, PAGE_WIDTH, 2 * CHEQUER, 0.7, TINTS.white);
    for (let square = 0; square * CHEQUER < PAGE_WIDTH; square++)
      batch.stretch(
        solid,
        (square + 0.5) * CHEQUER,
        y + ((square % 2) + 0.5) * CHEQUER,
        CHEQUER,
        CHEQUER,
        0.55,
        TINTS.ink,
      );
  }

  private drawTrack(batch: SpriteBatch, share: number): void {
    const { flag, shot, solid } = this.kit.frames;
    const { left, right, y } = TRACK;
    const alpha = Math.min(1, this.age * 3);
    const x = lerp(left, right, share);
    batch.stretch(solid, (left + right) / 2, y, right - left + 4, 13, alpha, TINTS.ink);
    batch.stretch(solid, (left + right) / 2, y, right - left, 9, alpha, TINTS.white);
    batch.stretch(solid, (left + x) / 2, y, x - left, 9, alpha, TINTS.green);
    batch.draw(flag, right + 12, y, 0.85, 0.85, 0, alpha);
    batch.draw(shot, x, y, 1.3, 1.3, 0, alpha);
  }
}
