import type { Game, GameEvent } from '../../engine/sim/game.ts';

/** Turns a game's state and events into sprites and sound. It never changes the game. */
export interface GameView<Event extends GameEvent> {
  /** Whether it waits for art, so that even a paused picture is yet to change. */
  readonly isLoading?: boolean;
  react(event: Event): void;
  /** Keeps its tune playing through this frame. */
  playMusic?(): void;
  /** How much of a frame's time the game should play: none while a hit freezes it. */
  pace(elapsedMs: number): number;
  /** `blend` lies between the last two ticks. `seconds` is how far animation moves on: 0 while paused. */
  draw(blend: number, seconds: number): void;
}

/** The run that is being raced: a second game on the same course, stepped in time with the player's. */
export interface Ghost<Played extends Game> {
  readonly game: Played;
  readonly name: string;
  readonly isDone: () => boolean;
}
