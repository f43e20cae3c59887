import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import type { BreakthroughEvent } from '../../../../entities/breakthrough/events.ts';
import { PAGE_HEIGHT } from '../../../../engine/sim/units.ts';
import { ClimbView, type ClimbViewSetup } from '../../climb/views/climb-view.ts';
import type { GameView, Ghost } from '../../../views/game-view.ts';
import { ArenaView } from './arena-view.ts';
import type { BreakthroughFrames } from './breakthrough-kit.ts';
import { SlowMotion } from './slow-motion.ts';

interface BreakthroughViewSetup extends Pick<ClimbViewSetup, 'stage' | 'sound'> {
  readonly frames: BreakthroughFrames;
  readonly game: BreakthroughGame;
  readonly ghost?: Ghost<BreakthroughGame>;
}

/** A climb's view, with the arenas layered into it. */
export class BreakthroughView implements GameView<BreakthroughEvent> {
  readonly climb: ClimbView;
  private readonly arena: ArenaView;
  private readonly slowMotion = new SlowMotion();

  constructor(private readonly setup: BreakthroughViewSetup) {
    const { stage, frames, game, ghost } = setup;
    // The score is not a height in this mode, so the best has no line in the margin.
    this.climb = new ClimbView({
      ...setup,
      game: game.climb,
      best: 0,
      ghost: ghost && { ...ghost, game: ghost.game.climb },
    });
    this.arena = new ArenaView({ ...this.climb.kit, frames }, stage, game);
  }

  react(event: BreakthroughEvent): void {
    if (event.type === 'draught-caught') this.slowMotion.begin();
    if (!('player' in event)) this.arena.react(event);
    // A chapter's title would lie across the wall.
    else if (event.type !== 'chapter-reached' || !this.isArenaNear) this.climb.react(event);
  }

  playMusic(): void {
    this.climb.playMusic();
  }

  pace(elapsedMs: number): number {
    return this.slowMotion.pace(this.climb.pace(elapsedMs));
  }

  draw(blend: number, seconds: number): void {
    this.climb.draw(blend, seconds, this.arena);
  }

  private get isArenaNear(): boolean {
    const { arena, cameraY } = this.setup.game;
    return arena.cameraY - cameraY < PAGE_HEIGHT;
  }
}
