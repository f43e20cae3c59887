import { RunTally } from '../../../src/entities/progress/run-tally.ts';
import { MISSIONS } from '../../../src/entities/progress/mission-table.ts';
import { SAVE_FORMAT } from '../../../src/entities/progress/save.ts';
import { findMode } from '../../../src/entities/catalog.ts';
import { withOutcome } from '../../../src/entities/progress/outcome.ts';

export const EMPTY = SAVE_FORMAT.empty;

export const missionNamed = (id) => MISSIONS.find((mission) => mission.id === id);

/** A save in which every mission is done but these. */
export const withOnly = (...ids) => ({
  ...EMPTY,
  missionsDone: MISSIONS.map(({ id }) => id).filter((id) => !ids.includes(id)),
});

let runs = 0;

/** Measures `game` from now on. `addTo` enters what it has earned in a save. */
export function tallied(save, game, { daily = undefined, isSlow = false, isTallied = true } = {}) {
  const { mode } = game;
  const plan = { mode, rules: 1, seed: 1, id: `run ${++runs}`, at: runs, daily, day: daily, isSlow };
  const { totals } = findMode(mode);
  const tally = new RunTally(save, game, plan, { table: mode, totals });
  const credit = { isRanked: false, isTallied };
  return {
    observe: (events) => tally.observe(events),
    addTo: (save) => withOutcome(save, plan.id, tally.outcome(credit)),
  };
}

/** A scripted run. A number in `script` is the score from then on, and anything else is an event. */
export function scripted(
  save,
  script,
  { mode = 'arcade', score = 0, tick = 0, starsCaught = 0, ...options } = {},
) {
  const game = { mode, score, starsCaught, tick: 0 };
  const tally = tallied(save, game, options);
  for (const step of script) {
    if (typeof step === 'number') game.score = step;
    else tally.observe([step]);
  }
  game.tick = tick;
  return tally;
}

export const after = (save, script, options?) => scripted(save, script, options).addTo(save);
