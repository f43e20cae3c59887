import type { GameEvent } from '../../engine/sim/game.ts';
import type { GameView } from './game-view.ts';

/** Draws more into a mode's own view, and leaves the music and the pace to it. */
export abstract class OverlayView implements GameView<GameEvent> {
  constructor(protected readonly inner: GameView<GameEvent>) {}

  get isLoading(): boolean {
    return this.inner.isLoading ?? false;
  }

  playMusic(): void {
    this.inner.playMusic?.();
  }

  pace(elapsedMs: number): number {
    return this.inner.pace(elapsedMs);
  }

  abstract react(event: GameEvent): void;

  abstract draw(blend: number, seconds: number): void;
}
