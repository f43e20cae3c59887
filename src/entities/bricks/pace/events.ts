import type { At } from '../../balls/events.ts';

/** `x` and `y` are the centre of the entity that `id` names, of the brick concerned, or else of the paddle. */
export type PaceEvent = At<
  | { type: 'heat-changed'; step: number; previous: number }
  | { type: 'splashed'; radius: number }
  | { type: 'star-caught'; id: number; worth: number }
  | { type: 'rocket-fired' | 'rocket-burst'; id: number }
  | { type: 'finale-began' | 'last-brick' }
>;
