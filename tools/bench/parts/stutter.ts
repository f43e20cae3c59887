// The longest frames of one long sitting, with the CPU at full speed.
import { longestFrameBudget, longestFrameTable, sitThrough } from '../long-sitting.ts';
import type { Part } from '../part.ts';

export const stutter: Part = async (phone, modes) => {
  const rows = await sitThrough(phone, modes, 1);
  return {
    table: longestFrameTable('At full speed', rows),
    budgets: [longestFrameBudget('Longest frame, ms', rows)],
  };
};
