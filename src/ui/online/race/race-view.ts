import { MENU_SOUNDS } from '../../../../assets/sounds/menu.ts';
import type { SpriteBatch } from '../../../engine/render/sprite-batch.ts';
import type { GameEvent } from '../../../engine/sim/game.ts';
import { clamp, lerp } from '../../../engine/sim/scalar.ts';
import { PAGE_HEIGHT, PAGE_WIDTH, secondsToTicks } from '../../../engine/sim/units.ts';
import type { ClimbGame } from '../../../entities/climb/climb-game.ts';
import { POSITION_MS, type Racer } from '../../../entities/online/race.ts';
import type { ClimbFrames } from '../../modes/climb/views/climb-atlas.ts';
import { drawFinishLine, throwConfetti } from '../../modes/climb/views/finish-line.ts';
import { HopperFigure } from '../../modes/climb/views/hopper-figure.ts';
import { HOPPER_REACH } from '../../modes/climb/views/hopper-view.ts';
import type { ViewContext } from '../../runner/mode-ui.ts';
import { formatSeconds } from '../../text/format.ts';
import { TINTS } from '../../views/common-atlas.ts';
import { Flourishes } from '../../views/flourishes.ts';
import type { GameView } from '../../views/game-view.ts';
import { OverlayView } from '../../views/overlay-view.ts';
import { GHOST_ALPHA, GHOST_LABEL, ghostName } from '../../views/ghost.ts';
import { BELOW_TOP_BAR } from '../../views/paper.ts';
import { drawWrapped } from '../../views/wrapped.ts';
import { nameOf, t } from '../text.ts';
import type { LiveRoom } from './live-room.ts';
import type { Trail } from './trail.ts';

interface RaceViewSetup extends Pick<ViewContext<ClimbGame>, 'stage' | 'sound'> {
  readonly frames: ClimbFrames;
  readonly game: ClimbGame;
  readonly live: LiveRoom | undefined;
}

const POSITION_TICKS = secondsToTicks(POSITION_MS / 1000);
/** Thirty begin on one platform, so only a few of those on the page are drawn. The track has them all. */
const MOST_GHOSTS = 4;
/** Up the right edge of the page. */
const TRACK = { x: PAGE_WIDTH - 16, bottom: 300, top: BELOW_TOP_BAR - 110 };
const PLACE_STYLE = { size: 46, tint: TINTS.ink, halo: TINTS.white, anchor: 1 };
const CLOCK_STYLE = { size: 40, tint: TINTS.red, halo: TINTS.white, anchor: 0 };
const CLOCK_FROM_MS = 45_000;
const NEWS_AT = { x: PAGE_WIDTH / 2, y: PAGE_HEIGHT - 220 };

/** A climb with the other racers, a track of how far each has come, and the finish line. */
export class RaceView extends OverlayView {
  /** On the page. */
  private readonly flourishes: Flourishes;
  private readonly height: number;
  private readonly ghosts = new Map<
    number,
    { readonly figure: HopperFigure; readonly name: string; wasFalling: boolean }
  >();
  private sentAtTick = -Infinity;
  private hasToldOfWinner = false;
  /** Worded when it changes, not in every frame. */
  private standing = { place: 0, text: '' };

  constructor(
    inner: GameView<GameEvent>,
    private readonly setup: RaceViewSetup,
  ) {
    super(inner);
    this.flourishes = new Flourishes(setup.frames);
    this.height = setup.game.finishLine?.rules.height ?? 0;
  }

  react(event: GameEvent): void {
    this.inner.react(event);
    if (event.type === 'finished') throwConfetti(this.flourishes);
  }

  draw(blend: number, seconds: number): void {
    const { flourishes } = this;
    const { stage, frames, game, live } = this.setup;
    this.inner.draw(blend, seconds);
    drawFinishLine(stage.world, frames, flourishes.font, this.height, game.cameraY);
    if (live) {
      const others = live.room?.racers.filter((racer) => racer.isRacing && racer !== live.own) ?? [];
      for (const trail of live.trails.values()) trail.advance(seconds);
      this.sendPosition(live);
      this.drawGhosts(stage.world, live, others, seconds);
      this.drawTrack(stage.front, live, others);
      this.tellOfWinner(others);
    }
    flourishes.advance(seconds);
    flourishes.draw(stage.front);
  }

  private sendPosition(live: LiveRoom): void {
    const { tick, leader } = this.setup.game;
    if (tick < this.sentAtTick + POSITION_TICKS) return;
    this.sentAtTick = tick;
    live.send([tick, Math.round(leader.x), Math.round(leader.y)]);
  }

  private drawGhosts(
    world: SpriteBatch,
    { trails }: LiveRoom,
    others: readonly Racer[],
    seconds: number,
  ): void {
    const { cameraY } = this.setup.game;
    const middle = cameraY + PAGE_HEIGHT / 2;
    const near = others.flatMap((racer) => {
      const trail = racer.isPresent && !racer.result ? trails.get(racer.seat) : undefined;
      return trail && Math.abs(trail.y - middle) < PAGE_HEIGHT / 2 + HOPPER_REACH ? { racer, trail } : [];
    });
    for (const { racer, trail } of near.slice(0, MOST_GHOSTS)) this.drawGhost(world, racer, trail, seconds);
  }

  private drawGhost(
    world: SpriteBatch,
    racer: Racer,
    { x, y, velocityX, velocityY }: Trail,
    seconds: number,
  ): void {
    const { font } = this.flourishes;
    const ghost = this.ghosts.get(racer.seat) ?? {
      figure: new HopperFigure(this.setup.frames, racer.seat % 2 ? 'blue ' : 'orange '),
      name: ghostName(nameOf(racer), font),
      wasFalling: false,
    };
    this.ghosts.set(racer.seat, ghost);
    if (ghost.wasFalling && velocityY > 0) ghost.figure.bounce();
    ghost.wasFalling = velocityY < 0;
    ghost.figure.advance(seconds, velocityX, velocityY);
    drawWrapped(x, HOPPER_REACH, (copy) => ghost.figure.draw(world, copy, y, 1, GHOST_ALPHA));
    const reach = font.widthOf(ghost.name, GHOST_LABEL.size) / 2 + 6;
    font.draw(world, ghost.name, clamp(x, reach, PAGE_WIDTH - reach), y + 68, GHOST_LABEL, 0.85);
  }

  private drawTrack(page: SpriteBatch, live: LiveRoom, others: readonly Racer[]): void {
    const { frames, game } = this.setup;
    const { font } = this.flourishes;
    const dot = (height: number, scale: number, tint = TINTS.violet): void => {
      const y = lerp(TRACK.bottom, TRACK.top, clamp(height / this.height, 0, 1));
      page.draw(frames['track-stage'], TRACK.x, y, scale, scale, 0, 1, tint);
    };
    page.stretch(
      frames.solid,
      TRACK.x,
      (TRACK.bottom + TRACK.top) / 2,
      4,
      TRACK.top - TRACK.bottom,
      0.5,
      TINTS.faded,
    );
    const own = game.startY + game.score;
    let place = 1;
    for (const { seat, result } of others) {
      const height = result?.hasFinished ? Infinity : (live.trails.get(seat)?.highest ?? 0);
      dot(height, 1);
      if (height > own) place++;
    }
    dot(own, 1.6, TINTS.yellow);
    if (place !== this.standing.place)
      this.standing = { place, text: t('race.place', { place, count: others.length + 1 }) };
    font.draw(page, this.standing.text, PAGE_WIDTH - 10, TRACK.top + 60, PLACE_STYLE);
    if (live.endsInMs < CLOCK_FROM_MS)
      font.draw(page, formatSeconds(Math.max(0, live.endsInMs) / 1000), 70, TRACK.top + 60, CLOCK_STYLE);
  }

  private tellOfWinner(others: readonly Racer[]): void {
    const winner = this.hasToldOfWinner ? undefined : others.find(({ result }) => result?.hasFinished);
    if (!winner) return;
    this.hasToldOfWinner = true;
    this.flourishes.say(t('race.finished', { name: nameOf(winner) }), NEWS_AT, undefined, 40);
    this.setup.sound.play(MENU_SOUNDS.count);
  }
}
