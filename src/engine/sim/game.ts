import type { Command } from './command.ts';
import type { Shape } from './collision/index.ts';

export type GameState = 'playing' | 'choosing' | 'won' | 'lost';

export interface GameEvent {
  readonly type: string;
}

/** An entity as plain data. `x` and `y` are its centre, in world pixels with y up. */
export interface EntityView {
  id: number;
  kind: string;
  variant: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Snapshot {
  mode: string;
  tick: number;
  state: GameState;
  score: number;
  hearts: number;
  /** The world height of the page's bottom edge. */
  cameraY: number;
  entities: EntityView[];
}

/** The rules of one run: state and commands in, state and events out. */
export interface Game<Event extends GameEvent = GameEvent> {
  readonly mode: string;
  readonly seed: number;
  readonly tick: number;
  readonly state: GameState;
  readonly score: number;
  readonly hearts: number;
  readonly cameraY: number;
  /** Plays one tick, with one command a player. A game that is over no longer changes. */
  step(...commands: Command[]): readonly Event[];
  snapshot(): Snapshot;
  /** An independent copy, which plays on exactly as this game would. */
  clone(): this;
  /** What collides right now, in world pixels. */
  shapes(): Shape[];
}

/** Gives a player's command for the coming tick. Call it once a tick. */
export type CommandSource = () => Command;

export const isOver = ({ state }: Pick<Game, 'state'>): boolean => state === 'won' || state === 'lost';
