import type { Vec } from '../../../src/engine/sim/vec.ts';
import type { RunRequest } from '../../../src/entities/progress/run-plan.ts';

/** What the thumbs do before one tick, in page pixels with y up. */
export interface Gesture {
  /** To the right. */
  readonly drag: number;
  readonly tap?: Vec;
  /** Whether they press the button that dives or splits. */
  readonly use?: boolean;
}

/** A whole run, as the touches that play it. */
export interface Take {
  readonly request: RunRequest;
  /** By tick. As plain numbers, they give the page's collector nothing to visit. */
  readonly drags: number[];
  readonly presses: Record<number, Omit<Gesture, 'drag'>>;
  /** The buttons that answer the run's menus, in order. */
  readonly answers: string[];
  /** How it ends, to tell whether the page kept to it. */
  readonly ticks: number;
  readonly score: number;
}
