import { OnDemand } from '../../../../engine/host/on-demand.ts';
import type { Tune } from '../../../../engine/host/audio/sound.ts';
import { paintInSlice } from '../../../../engine/render/atlas.ts';
import type { Bays } from '../../../../engine/render/bays.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { BricksGame } from '../../../../entities/bricks/bricks-game.ts';
import type { Level } from '../../../../entities/bricks/levels/level.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { drawPaper, PAGE } from '../../../views/paper.ts';
import { drawBackdrop } from '../../climb/views/backdrop.ts';
import { chapterAt, type Chapter } from '../chapters/chapters.ts';
import { placeInBooks } from '../level-words.ts';
import { t } from '../text.ts';
import type { BricksKit } from './bricks-kit.ts';
import type { FightView } from './guardians/fight-view.ts';

const FIGHTS = new OnDemand(async () => (await import('./guardians/fight-view.ts')).FightView);
const FADE_SECONDS = 0.4;
const WAIT = { y: 760, style: { size: 28, tint: TINTS.faded } };

/** Whether the level has art that loads on demand, and so needs bays in its atlas. */
export const isStaged = (level: Level): boolean =>
  level.guardian !== undefined || chapterAt(placeInBooks(level)) !== undefined;

/** What a level loads on demand: its chapter's backdrop and tune, and the view of its guardian. */
export class Staging {
  fight: FightView | undefined;
  readonly chapter: Chapter | undefined;
  private readonly place: number;
  private clock = 0;
  /** A guardian that arrives after the first frame waits here until it is painted. */
  private arriving: FightView | undefined;
  /** On the clock: when the backdrop was painted, and began to fade in. */
  private paintedAt: number | undefined;

  constructor(
    private readonly kit: BricksKit,
    private readonly bays: Bays,
    private readonly game: BricksGame,
  ) {
    this.place = placeInBooks(game.level);
    this.chapter = chapterAt(this.place);
    if (this.chapter?.scene.value) this.paintedAt = -Infinity;
    this.fight = this.fetchFight();
    this.advance(0);
  }

  /** The game holds still meanwhile, since nobody can fight what is unseen. */
  get awaitsGuardian(): boolean {
    return this.game.field.fight !== undefined && !this.fight;
  }

  get isLoading(): boolean {
    const scene = this.chapter?.scene;
    return this.awaitsGuardian || (scene !== undefined && !scene.value && !scene.hasFailed);
  }

  get tune(): Tune | undefined {
    return this.chapter?.scene.value?.tune;
  }

  advance(seconds: number): void {
    this.clock += seconds;
    const scene = this.chapter?.scene.want();
    if (this.awaitsGuardian) this.arriving ??= this.fetchFight();
    // One slice of painting a frame. The guardian comes last, so that none is left for the game's first ticks.
    if (scene && this.paintedAt === undefined) {
      const slots = Object.values(this.bays.lodge(scene.art)).map(({ slot }) => slot);
      if (paintInSlice(slots)) this.paintedAt = this.clock;
    } else if (this.awaitsGuardian && this.arriving?.paintAhead()) this.fight = this.arriving;
  }

  /** Returns false for a level that has no paper of its own. */
  drawPaper(page: SpriteBatch, cameraY: number): boolean {
    if (!this.chapter) return false;
    drawPaper(page, this.kit.frames, cameraY, PAGE, this.chapter.paper);
    const scene = this.chapter.scene.value;
    if (!scene) return true;
    const frames = this.bays.lodge(scene.art);
    const presence = Math.min(1, (this.clock - (this.paintedAt ?? this.clock)) / FADE_SECONDS);
    if (presence === 0) return true;
    const place = { risen: 0, seconds: this.clock, salt: this.place };
    for (const layer of scene.backdrop)
      drawBackdrop(page, frames, { ...layer, speed: 0, alpha: presence * (layer.alpha ?? 1) }, place);
    return true;
  }

  drawFront(front: SpriteBatch, seconds: number): void {
    this.fight?.drawGauge(front, seconds);
    if (!this.awaitsGuardian) return;
    const text = t(FIGHTS.hasFailed ? 'fight.failed' : 'fight.loading');
    this.kit.flourishes.font.draw(front, text, PAGE_WIDTH / 2, WAIT.y, WAIT.style);
  }

  /** Undefined until its code has come, and for a level with no guardian. */
  private fetchFight(): FightView | undefined {
    const { fight } = this.game.field;
    const View = fight && FIGHTS.want();
    return View && new View(this.kit, this.bays, this.game, fight);
  }
}
