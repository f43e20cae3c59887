import { BREAKTHROUGH_2 } from '../../../../src/entities/breakthrough/rules/v2/breakthrough.ts';
import { arena } from '../scene.ts';

/** An arena of rules 2 with no balls and still ink, unless `kit` says otherwise. `rows` is its wall. */
export function quietArena({ rows = [], guardian = '', kit = {}, ...options } = {}) {
  const rules = { ...BREAKTHROUGH_2 };
  if (rows.length > 0) rules.wall = { ...rules.wall, patterns: [{ name: 'test', from: 1, until: 99, rows }] };
  if (guardian)
    rules.guardian = {
      ...rules.guardian,
      plans: rules.guardian.plans.filter(({ name }) => name === guardian),
    };
  return arena({ rules, wall: guardian ? 4 : 1, kit: { balls: 0, inkPace: 0, ...kit }, ...options });
}

export const ofType = (events, type) => events.filter((event) => event.type === type);

export function breakBricks(game, which = Boolean) {
  for (const brick of game.bricks.filter(which)) game.field.strike(brick, { by: 'blast', damage: Infinity });
}

/** Holds the hopper at a place, as it falls, for `ticks`. Returns their events. */
export function hover(game, { x, y }, ticks = 1) {
  return Array.from({ length: ticks }, () => {
    Object.assign(game.hopper, { x, y });
    game.hopper.stall();
    return game.step({});
  }).flat();
}

/** Breaks the whole barrier and plays on to the menu after it. Returns the events on the way. */
export function sweepAway(game) {
  const events = [];
  while (game.state === 'playing') {
    breakBricks(game);
    events.push(...game.step({}));
  }
  return events;
}
