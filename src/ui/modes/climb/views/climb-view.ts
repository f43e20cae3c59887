import { MENU_SOUNDS } from '../../../../../assets/sounds/menu.ts';
import { CLIMB_TUNE } from '../../../../../assets/sounds/music.ts';
import type { Tune } from '../../../../engine/host/audio/sound.ts';
import type { Device } from '../../../../engine/host/input/input.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Stage } from '../../../../engine/render/stage.ts';
import { isOver } from '../../../../engine/sim/game.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../../engine/sim/units.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { ClimbGame } from '../../../../entities/climb/climb-game.ts';
import type { ClimbEvent } from '../../../../entities/climb/events.ts';
import type { Keys } from '../../../../entities/progress/settings.ts';
import type { GameView, Ghost } from '../../../views/game-view.ts';
import { drawTopBar } from '../../../views/paper.ts';
import { t } from '../text.ts';
import { chapterLook } from './chapter-looks.ts';
import { ChapterView } from './chapter-view.ts';
import { climbKit, type ClimbKit, type KitSetup } from './climb-kit.ts';
import { CourseView } from './course-view.ts';
import { drawDuelLabels } from './duel-labels.ts';
import { DUELISTS } from './duelists.ts';
import { FinaleView } from './finale-view.ts';
import { GhostView } from './ghost-view.ts';
import { drawHints, drawLesson } from './hints.ts';
import { HopperView } from './hopper-view.ts';
import { Lessons } from './lessons.ts';
import { Margin, type Mark } from './margin.ts';
import { StarTally } from './star-tally.ts';
import { WaitNotice } from './wait-notice.ts';
import { Warnings } from './warnings.ts';

export interface ClimbViewSetup extends KitSetup {
  readonly stage: Stage;
  /** The score to beat, or 0. */
  readonly best: number;
  readonly ghost?: Ghost<ClimbGame>;
  /** Earlier scores, for the margin. */
  readonly marks?: readonly Mark[];
  /** Whether the player is new to the controls. */
  readonly teach?: boolean;
}

/** What another game draws into a climb, back to front. `hopper` is where the first is drawn, on the page. */
export interface ClimbLayers {
  /** Whether the way up is shut, so that what lies above is no danger yet. */
  readonly isSealed: boolean;
  drawOverCourse(world: SpriteBatch, blend: number, seconds: number): void;
  drawOverFlourishes(world: SpriteBatch, blend: number, seconds: number): void;
  drawOverTopBar(front: SpriteBatch, hopper: Vec, blend: number, seconds: number): void;
}

/** How far above the page a danger is announced: about a jump and a half. */
const NOTICE = 480;

const FEWEST_LAYERS = 3;

/** The meter adds layers to a theme's tune, and a finale or a flight plays them all. */
function layersOf({ layers }: Tune, { finale, leader, rules }: ClimbGame): number {
  if (finale || leader.flying) return layers.length;
  const share = rules.meter ? leader.meter / rules.meter.size : 0;
  return FEWEST_LAYERS + Math.ceil(share * Math.max(0, layers.length - 1 - FEWEST_LAYERS));
}

/** A climb on the page, back to front. */
export class ClimbView implements GameView<ClimbEvent> {
  readonly kit: ClimbKit;
  readonly hoppers: readonly HopperView[];
  private readonly chapter: ChapterView;
  private readonly margin: Margin;
  private readonly course: CourseView;
  private readonly warnings: Warnings;
  private readonly finale: FinaleView;
  private readonly tally: StarTally | undefined;
  private readonly wait: WaitNotice;
  private readonly moment = { seconds: 0, elapsed: 0, blend: 1, cameraY: 0 };
  private readonly ghost: GhostView | undefined;
  private readonly lessons: Lessons | undefined;
  /** A climb of one chapter, as Classic is, has no music, warning pins or lessons. */
  private readonly isPlain: boolean;
  private hasBeatenBest: boolean;

  constructor(private readonly setup: ClimbViewSetup) {
    const { game, best, marks, ghost, teach } = setup;
    const kit = (this.kit = climbKit(setup, this.moment));
    const isDuel = game.hoppers.length > 1;
    this.isPlain = game.chapters.length === 1;
    this.hasBeatenBest = best === 0 || game.score > best;
    this.chapter = new ChapterView(kit, game.rules.meter !== undefined);
    this.margin = new Margin(kit, game.startY, best, marks);
    this.course = new CourseView(kit, game);
    this.warnings = new Warnings(kit, game, game.leader, this.isPlain ? 0 : NOTICE);
    this.finale = new FinaleView(kit, game);
    this.tally = game.rules.stars && !isDuel ? new StarTally(kit, game) : undefined;
    this.wait = new WaitNotice(kit);
    this.ghost = ghost && new GhostView(kit, ghost);
    this.lessons = teach && !this.isPlain ? new Lessons(game.leader, game.rules) : undefined;
    this.hoppers = game.hoppers.map(
      (hopper) => new HopperView(kit, hopper, isDuel ? DUELISTS[hopper.player]?.skin : ''),
    );
    // Lessons and a Duel's labels need the room more than the first title does.
    if (game.tick === 0 && !this.isPlain && !teach && !isDuel) this.chapter.begin(game.chapter);
  }

  get isLoading(): boolean {
    return this.kit.casts.awaited !== undefined;
  }

  react(event: ClimbEvent): void {
    this.course.react(event);
    this.finale.react(event);
    this.tally?.react(event);
    this.hoppers[event.player]?.react(event);
    for (const { effects } of this.kit.casts.present) effects.react?.(event);
    if (event.type === 'chapter-reached') this.chapter.begin(this.setup.game.chapter);
    if (event.type === 'game-over') this.cheerWinner();
  }

  playMusic(): void {
    const { game, sound } = this.setup;
    if (this.isPlain || isOver(game)) return;
    const tune = this.kit.casts.ofChapter(game.chapter)?.scene.tune;
    if (tune) sound.music(tune, layersOf(tune, game));
    else if (!game.chapter.theme) sound.music(CLIMB_TUNE, chapterLook(game.chapter.name).musicLayers);
  }

  pace(elapsedMs: number): number {
    const playedMs = this.kit.jolt.pace(elapsedMs);
    return this.wait.holds(elapsedMs) ? 0 : playedMs;
  }

  draw(blend: number, seconds: number, layers?: ClimbLayers): void {
    const { casts, flourishes, frames, jolt, paper } = this.kit;
    const { stage, game } = this.setup;
    const { back, world, front } = stage;
    const cameraY = lerp(game.previousCameraY, game.cameraY, blend);
    const { moment } = this;
    moment.seconds += moment.elapsed = seconds;
    moment.blend = blend;
    moment.cameraY = cameraY;
    casts.update(seconds);
    flourishes.advance(seconds);
    if (!this.isAnnouncing) this.lessons?.advance(seconds);
    this.cheerNewBest();

    stage.scrollTo(jolt.x, cameraY + jolt.y);
    paper.draw(back, cameraY + jolt.y, seconds);
    for (const { effects } of casts.present) effects.drawBack?.(back);
    this.chapter.drawWind(back, isOver(game) ? 0 : game.wind, cameraY, seconds);

    this.margin.draw(world, cameraY);
    flourishes.stains.draw(world);
    this.course.draw(world, blend, seconds);
    layers?.drawOverCourse(world, blend, seconds);
    for (const { stakes } of this.hoppers) stakes.drawTrails(world);
    flourishes.draw(world);
    layers?.drawOverFlourishes(world, blend, seconds);

    this.ghost?.draw(front, cameraY, blend, seconds);
    for (const hopper of this.hoppers) {
      hopper.draw(front, cameraY, blend, seconds);
      paper.drawLamp(back, hopper.shownAt, cameraY);
    }
    if (this.hoppers.length === 1) this.drawTrail(cameraY, seconds, layers);
    for (const { effects } of casts.present) effects.drawFront?.(front);
    this.chapter.drawTitle(stage, seconds);
    drawTopBar(front, frames);
    this.finale.draw(stage);
    this.tally?.draw(front);
    if (this.hoppers[0]) layers?.drawOverTopBar(front, this.hoppers[0].shownAt, blend, seconds);
    if (!isOver(game) && !layers?.isSealed) this.warnings.draw(front, cameraY, blend);
    this.wait.draw(front);
  }

  drawCrosshair({ x, y }: Vec): void {
    this.setup.stage.front.draw(this.kit.frames.crosshair, x, y);
  }

  /** Shows a lone player the controls: lessons on a first run, and otherwise one line. */
  drawHints(device: Device, keys: Keys): void {
    const { stage, game } = this.setup;
    const [hopper] = this.hoppers;
    const climbed = game.cameraY - (game.rules.course.headStart ?? 0);
    if (!this.lessons || !hopper) drawHints(stage.front, this.kit, device, keys, climbed);
    else if (!this.isAnnouncing) drawLesson(stage, this.kit, this.lessons, device, keys, hopper.shownAt);
  }

  /** Names each player of a Duel, and their controls, as it starts. */
  labelDuelists(device: Device, keys: Keys): void {
    drawDuelLabels(this.setup.stage.front, this.kit, this.setup.game, device, keys);
  }

  /** A lesson waits for a title or a banner, so that there is one thing to read. */
  private get isAnnouncing(): boolean {
    return this.chapter.isTitleShown || this.finale.isBannerShown;
  }

  /** It is left out under a wall, where it could be taken for balls or threats. */
  private drawTrail(cameraY: number, seconds: number, layers?: ClimbLayers): void {
    const { worn } = this.kit;
    const at = this.hoppers[0]?.shownAt;
    if (at) worn.follow(at.x, at.y + cameraY, seconds);
    if (!layers?.isSealed) worn.drawTrail(this.setup.stage.back, cameraY);
  }

  private cheerNewBest(): void {
    const { game, best } = this.setup;
    if (this.hasBeatenBest || game.score <= best) return;
    this.hasBeatenBest = true;
    this.cheer(t('new-best'), PAGE_WIDTH / 2, game.startY + game.score + 220);
  }

  private cheerWinner(): void {
    const { game } = this.setup;
    if (game.winner === null) return;
    const { x, y } = game.hopperOf(game.winner);
    this.cheer(t('winner'), x, y + 70);
  }

  private cheer(text: string, x: number, y: number): void {
    const { flourishes, sound } = this.kit;
    flourishes.stars({ x, y }, 14);
    flourishes.say(text, { x, y }, undefined, 52);
    sound.play(MENU_SOUNDS.best);
  }
}
