import type { BreakthroughGame } from '../breakthrough-game.ts';
import type { Grade } from '../rules/notebook-rules.ts';

/** Rules without a notebook give no grade but 'F'. */
export const gradeOf = ({ rules, wallsCleared, score }: BreakthroughGame): Grade =>
  rules.notebook?.grades.find((row) => wallsCleared >= row.walls && score >= row.score)?.grade ?? 'F';
