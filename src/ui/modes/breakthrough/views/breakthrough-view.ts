import { ARENA_TUNE, GUARDIAN_TUNES } from '../../../../../assets/sounds/breakthrough-music.ts';
import type { Device } from '../../../../engine/host/input/input.ts';
import { isOver } from '../../../../engine/sim/game.ts';
import type { Keys } from '../../../../entities/progress/settings.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import type { BreakthroughEvent } from '../../../../entities/breakthrough/events.ts';
import { PAGE_HEIGHT } from '../../../../engine/sim/units.ts';
import { ClimbView, type ClimbViewSetup } from '../../climb/views/climb-view.ts';
import type { GameView, Ghost } from '../../../views/game-view.ts';
import { ArenaView } from './arena-view.ts';
import type { BreakthroughFrames } from './breakthrough-kit.ts';
import { CaptionNarrator } from './caption-narrator.ts';
import { FloatingNarrator } from './floating-narrator.ts';
import { tierOf } from './scoreboard.ts';
import { SlowMotion } from '../../../views/slow-motion.ts';

interface BreakthroughViewSetup extends Pick<
  ClimbViewSetup,
  'stage' | 'sound' | 'bays' | 'outfit' | 'teach'
> {
  readonly frames: BreakthroughFrames;
  readonly game: BreakthroughGame;
  readonly ghost?: Ghost<BreakthroughGame>;
}

const FEWEST_LAYERS = 2;
/** The win is drawn out, so that it is seen before its menu opens. */
const WIN_MS = 2200;

/** A climb's view, with the arenas layered into it. */
export class BreakthroughView implements GameView<BreakthroughEvent> {
  readonly climb: ClimbView;
  private readonly arena: ArenaView;
  private readonly captions: CaptionNarrator | undefined;
  private readonly slowMotion = new SlowMotion();

  constructor(private readonly setup: BreakthroughViewSetup) {
    const { stage, frames, game, ghost, teach = false } = setup;
    // The score is not a height in this mode, so the best has no line in the margin.
    this.climb = new ClimbView({
      ...setup,
      game: game.climb,
      best: 0,
      // Under rules with stars this only clears the page of its title: the lessons are the narrator's.
      teach: teach && game.rules.stars !== undefined,
      ghost: ghost && { ...ghost, game: ghost.game.climb },
    });
    const kit = { ...this.climb.kit, frames };
    if (game.rules.stars) kit.flourishes.starFrame = frames.glint;
    this.captions = game.rules.stars && new CaptionNarrator(kit, stage, game, teach);
    this.arena = new ArenaView(kit, game, this.captions ?? new FloatingNarrator(kit, stage, game));
  }

  get isLoading(): boolean {
    return this.climb.isLoading;
  }

  react(event: BreakthroughEvent): void {
    if (event.type === 'draught-caught' || event.type === 'guardian-phase') this.slowMotion.begin();
    if (event.type === 'wall-cleared' && event.number === this.setup.game.rules.notebook?.walls)
      this.slowMotion.begin(WIN_MS);
    this.arena.react(event);
    if (!('player' in event)) return;
    // A chapter's title would lie across the wall.
    if (event.type !== 'chapter-reached' || !this.isArenaNear) this.climb.react(event);
  }

  playMusic(): void {
    const { game, sound } = this.setup;
    const { guardian, phase } = game.arena;
    const tier = tierOf(game.multiplier);
    if (!game.rules.multiplier || isOver(game)) this.climb.playMusic();
    else if (phase !== 'fighting' || !guardian?.weakest) sound.music(ARENA_TUNE, FEWEST_LAYERS + tier);
    else sound.music(GUARDIAN_TUNES[guardian.name], FEWEST_LAYERS + guardian.phase + Math.floor(tier / 2));
  }

  pace(elapsedMs: number): number {
    return this.slowMotion.pace(this.climb.pace(elapsedMs));
  }

  draw(blend: number, seconds: number): void {
    this.climb.draw(blend, seconds, this.arena);
  }

  /** Shows the player the controls, and on a first run its lessons. */
  drawHints(device: Device, keys: Keys): void {
    (this.captions ?? this.climb).drawHints(device, keys);
  }

  private get isArenaNear(): boolean {
    const { arena, cameraY } = this.setup.game;
    return arena.cameraY - cameraY < PAGE_HEIGHT;
  }
}
