import { RunTally } from '../../../src/entities/progress/run-tally.ts';
import { MISSIONS } from '../../../src/entities/progress/mission-table.ts';
import { SAVE_FORMAT } from '../../../src/entities/progress/save.ts';

export const EMPTY = SAVE_FORMAT.empty;

export const missionNamed = (id) => MISSIONS.find((mission) => mission.id === id);

/** A save in which every mission is done but these. */
export const withOnly = (...ids) => ({
  ...EMPTY,
  missionsDone: MISSIONS.map(({ id }) => id).filter((id) => !ids.includes(id)),
});

/** A scripted run. A number in `script` is the score from then on, and anything else is an event. */
export function scripted(save, script, { mode = 'arcade', score = 0, tick = 0, ...filing } = {}) {
  const game = { mode, score, tick: 0 };
  const tally = new RunTally(save, game, filing);
  for (const step of script) {
    if (typeof step === 'number') game.score = step;
    else tally.observe([step]);
  }
  game.tick = tick;
  return tally;
}

export const after = (save, script, options?) => scripted(save, script, options).addTo(save);
