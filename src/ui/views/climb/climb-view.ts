import { MENU_SOUNDS } from '../../../../assets/sounds/menu.ts';
import type { SoundOutput } from '../../../engine/host/audio/speaker.ts';
import type { Device } from '../../../engine/host/input/input.ts';
import type { Stage } from '../../../engine/render/stage.ts';
import { lerp } from '../../../engine/sim/scalar.ts';
import { PAGE_WIDTH } from '../../../engine/sim/units.ts';
import type { ClimbGame } from '../../../entities/climb/climb-game.ts';
import type { ClimbEvent } from '../../../entities/climb/events.ts';
import { Flourishes } from '../flourishes.ts';
import type { GameView } from '../game-view.ts';
import { Jolt } from '../jolt.ts';
import { drawHeader, drawPaper } from '../paper.ts';
import type { ClimbFrames } from './climb-atlas.ts';
import type { ClimbKit } from './climb-kit.ts';
import { CourseView } from './course-view.ts';
import { drawDuelLabels } from './duel-labels.ts';
import { HopperView } from './hopper-view.ts';
import { drawBestLine, drawDoodles, drawHeights } from './margin.ts';

export interface ClimbViewSetup {
  readonly stage: Stage;
  readonly sound: SoundOutput;
  readonly frames: ClimbFrames;
  readonly game: ClimbGame;
  /** The score to beat, or 0. */
  readonly best: number;
  /** A second game on the same course, which its owner steps in time with the first. */
  readonly ghost?: { readonly game: ClimbGame; readonly name: string };
  /** Earlier scores, for the margin. */
  readonly marks?: readonly { readonly score: number; readonly label: string }[];
  /** Whether the player is new to the controls. */
  readonly teach?: boolean;
}

/** A climb on the page, back to front. */
export class ClimbView implements GameView<ClimbEvent> {
  readonly kit: ClimbKit;
  readonly hoppers: readonly HopperView[];
  private readonly course: CourseView;
  private hasBeatenBest = false;

  constructor(private readonly setup: ClimbViewSetup) {
    const { frames, sound, game } = setup;
    this.kit = { frames, sound, flourishes: new Flourishes(frames), jolt: new Jolt() };
    this.course = new CourseView(this.kit, game);
    this.hoppers = game.hoppers.map((hopper) => new HopperView(this.kit, hopper));
  }

  react(event: ClimbEvent): void {
    this.course.react(event);
    this.hoppers[event.player]?.react(event);
  }

  pace(elapsedMs: number): number {
    return this.kit.jolt.pace(elapsedMs);
  }

  draw(blend: number, seconds: number): void {
    const { kit } = this;
    const { stage, game, best } = this.setup;
    const cameraY = lerp(game.previousCameraY, game.cameraY, blend);
    kit.flourishes.advance(seconds);
    this.cheerNewBest();

    stage.scrollTo(kit.jolt.x, cameraY + kit.jolt.y);
    drawPaper(stage.back, kit.frames, cameraY + kit.jolt.y);
    drawDoodles(stage.world, kit, game.seed, cameraY);
    drawHeights(stage.world, kit, game.startY, cameraY);
    if (best > 0) drawBestLine(stage.world, kit, game.startY + best);
    kit.flourishes.stains.draw(stage.world);
    this.course.draw(stage.world, blend, seconds);
    kit.flourishes.draw(stage.world);
    for (const hopper of this.hoppers) hopper.draw(stage.front, cameraY, blend, seconds);
    drawHeader(stage.front, kit.frames);
  }

  /** Names each player of a Duel, and their controls, as it starts. */
  labelDuelists(device: Device): void {
    drawDuelLabels(this.setup.stage.front, this.kit, this.setup.game, device);
  }

  private cheerNewBest(): void {
    const { game, best } = this.setup;
    if (this.hasBeatenBest || best === 0 || game.score <= best) return;
    this.hasBeatenBest = true;
    const at = { x: PAGE_WIDTH / 2, y: game.startY + game.score + 220 };
    this.kit.flourishes.stars(at, 14);
    this.kit.flourishes.say('new best!', at, undefined, 52);
    this.kit.sound.play(MENU_SOUNDS.best);
  }
}
