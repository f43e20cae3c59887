import { ARCADE } from '../../../entities/climb/rules/arcade.ts';
import { CLASSIC } from '../../../entities/climb/rules/classic.ts';
import type { ClimbRules } from '../../../entities/climb/rules/climb-rules.ts';
import { DUEL } from '../../../entities/climb/rules/duel.ts';
import type { ModeModule } from '../catalog.ts';
import { playClimb } from './play-climb.ts';
import { playDuel } from './play-duel.ts';

const solo = (rules: ClimbRules): ModeModule => ({
  launch: (app, { seed }) => playClimb(app, { rules, seed }),
  resume: (app, run, seed) =>
    app.load(import('./open-replay.ts'), ({ resumeClimb }) => resumeClimb(app, run, seed)),
});

export const arcade = solo(ARCADE);
export const classic = solo(CLASSIC);
export const duel: ModeModule = { launch: (app, { seed }) => playDuel(app, DUEL, seed) };
