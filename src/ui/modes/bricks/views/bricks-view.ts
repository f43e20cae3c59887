import type { Outfit } from '../../../../../assets/art/shop/outfit.ts';
import type { SoundOutput } from '../../../../engine/host/audio/speaker.ts';
import type { Frames } from '../../../../engine/render/atlas.ts';
import type { Bays } from '../../../../engine/render/bays.ts';
import type { Stage } from '../../../../engine/render/stage.ts';
import { PAGE_HEIGHT } from '../../../../engine/sim/units.ts';
import type { BricksGame } from '../../../../entities/bricks/bricks-game.ts';
import type { BricksEvent } from '../../../../entities/bricks/events.ts';
import type { Met } from '../../../../entities/bricks/feats.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { Flourishes } from '../../../views/flourishes.ts';
import type { GameView, Ghost } from '../../../views/game-view.ts';
import { Jolt } from '../../../views/jolt.ts';
import { OutfitView, type OutfitFrame } from '../../../views/outfit-view.ts';
import { drawTopBar, drawPaper } from '../../../views/paper.ts';
import { BallsView } from './balls-view.ts';
import type { MachineryFrames, PaceFrames } from './bricks-atlas.ts';
import type { BricksKit } from './bricks-kit.ts';
import { DropsView } from './drops-view.ts';
import { drawEffectRow } from './effect-row.ts';
import { FieldView } from './field-view.ts';
import { MachineryView } from './machinery/machinery-view.ts';
import { playHeatMusic } from './heat-music.ts';
import { PaceView } from './pace/pace-view.ts';
import { Notices } from './notices.ts';
import { PaddleView } from './paddle-view.ts';
import { Staging } from './staging.ts';
import { Tally } from './tally.ts';
import { WallView } from './wall-view.ts';
import { GhostPaddleView } from './ghost-paddle-view.ts';
import { drawHints } from './hints.ts';
import type { Device } from '../../../../engine/host/input/input.ts';
import type { Keys } from '../../../../entities/progress/settings.ts';

export interface BricksViewSetup {
  readonly stage: Stage;
  readonly sound: SoundOutput;
  readonly frames: MachineryFrames & PaceFrames & Frames<OutfitFrame>;
  readonly bays: Bays;
  readonly outfit?: Outfit;
  readonly game: BricksGame;
  readonly ghost?: Ghost<BricksGame>;
  /** What needs no teaching. Missing where nobody plays. */
  readonly met?: Met;
}

/** Under the paddle and the floor. */
const EFFECT_ROW_Y = 74;

/** A brick game on the page, back to front. */
export class BricksView implements GameView<BricksEvent> {
  readonly kit: BricksKit;
  private readonly parts;
  private readonly paceView: PaceView | undefined;
  private readonly staging: Staging;
  private readonly worn: OutfitView;
  private readonly ghost: GhostPaddleView | undefined;

  constructor(private readonly setup: BricksViewSetup) {
    const { frames, sound, game, ghost } = setup;
    const kit = (this.kit = { frames, sound, flourishes: new Flourishes(frames), jolt: new Jolt() });
    this.worn = new OutfitView(frames, setup.outfit);
    this.ghost = ghost && new GhostPaddleView(kit, ghost);
    this.paceView = game.rules.pace && new PaceView(kit, game, setup.met);
    this.staging = new Staging(kit, setup.bays, game);
    this.parts = {
      field: new FieldView(kit, game),
      machinery: new MachineryView(kit, frames, game),
      wall: new WallView(kit),
      paddle: new PaddleView(kit, game),
      drops: new DropsView(kit),
      balls: new BallsView(kit),
      tally: new Tally(kit.flourishes),
      notices: new Notices(kit, game),
    };
  }

  get isLoading(): boolean {
    return this.staging.isLoading;
  }

  react(event: BricksEvent): void {
    this.staging.fight?.react(event);
    for (const part of Object.values(this.parts)) part.react(event);
    this.paceView?.react(event);
    if (event.type === 'lightning') this.parts.wall.blasts.strike(event, PAGE_HEIGHT);
    if (event.type === 'level-cleared' && this.setup.game.state === 'won') this.popAll();
  }

  playMusic(): void {
    if (!this.isLoading) playHeatMusic(this.kit.sound, this.setup.game, this.staging.tune);
  }

  pace(elapsedMs: number): number {
    if (this.staging.awaitsGuardian) return 0;
    const unfrozenMs = this.kit.jolt.pace(elapsedMs);
    return this.paceView?.finale.pace(unfrozenMs) ?? unfrozenMs;
  }

  draw(blend: number, seconds: number): void {
    const { kit, staging } = this;
    const { stage, game } = this.setup;
    const { world, front } = stage;
    const { field, wall, paddle, drops, balls, tally, notices } = this.parts;
    const isPlaying = game.state === 'playing';
    const timers = isPlaying ? game.runningEffects : [];
    kit.flourishes.advance(seconds);
    tally.advance(seconds);
    staging.advance(seconds);

    stage.scrollTo(kit.jolt.x, kit.jolt.y);
    const hasPaper = staging.drawPaper(stage.back, kit.jolt.y) || this.worn.drawPaper(stage.back, kit.jolt.y);
    if (!hasPaper) drawPaper(stage.back, kit.frames, kit.jolt.y);
    kit.flourishes.stains.draw(world);
    this.paceView?.heat.drawGauge(world, seconds);
    this.parts.machinery.drawUnder(world, blend, seconds);
    field.drawGround(world, blend, seconds);
    this.paceView?.drawUnderBricks(world, blend, seconds);
    staging.fight?.drawUnderBricks(world, blend, seconds);
    const armour = game.field.fight?.guardian.armour;
    wall.draw(world, armour ? [...game.bricks, ...armour] : game.bricks, blend, seconds, field.lighting);
    this.parts.machinery.drawOver(world);
    drawEffectRow(world, kit, timers, isPlaying && game.hasSplit, EFFECT_ROW_Y);
    if (isPlaying) field.drawFittings(world, timers, blend);
    this.ghost?.draw(world, blend);
    paddle.draw(world, blend, seconds);
    wall.blasts.draw(world, seconds);
    kit.flourishes.draw(world);
    if (isPlaying) this.paceView?.drawUnderBalls(world, blend);
    if (isPlaying) staging.fight?.drawUnderBalls(world, blend, seconds);
    // Last, so that nothing hides what the player has to catch.
    if (isPlaying) drops.draw(world, game.drops, blend, seconds);
    if (isPlaying) balls.draw(world, game.balls, blend, seconds, this.paceView?.heat.look.tint);
    notices.draw(front, seconds);
    drawTopBar(front, kit.frames);
    this.paceView?.drawOnTopBar(front);
    staging.drawFront(front, seconds);
  }

  drawHints(device: Device, keys: Keys): void {
    drawHints(this.setup.stage.front, this.kit, device, keys, this.setup.game, this.paceView?.lessons);
  }

  /** The game has stopped, so what was in flight bursts rather than hangs in the air. */
  private popAll(): void {
    const { balls, drops } = this.setup.game;
    for (const flying of [...balls, ...drops]) this.kit.flourishes.ring(flying, TINTS.blue, 0.5);
  }
}
