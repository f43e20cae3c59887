import { ARCADE_1 } from '../../../entities/climb/rules/v1/arcade.ts';
import { CLASSIC_1 } from '../../../entities/climb/rules/v1/classic.ts';
import type { ClimbRules } from '../../../entities/climb/rules/climb-rules.ts';
import { DUEL_1 } from '../../../entities/climb/rules/v1/duel.ts';
import type { ModeModule } from '../catalog.ts';
import { playClimb } from './play-climb.ts';
import { playDuel } from './play-duel.ts';

const solo = (rules: ClimbRules): ModeModule => ({
  launch: (app, { seed }) => playClimb(app, { rules, seed }),
  resume: (app, run, seed) =>
    app.load(import('./open-replay.ts'), ({ resumeClimb }) => resumeClimb(app, run, seed)),
});

export const arcade = solo(ARCADE_1);
export const classic = solo(CLASSIC_1);
export const duel: ModeModule = { launch: (app, { seed }) => playDuel(app, DUEL_1, seed) };
