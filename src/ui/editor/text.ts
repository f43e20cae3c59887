import messages from '../../../assets/text/en/editor.json';
import type { Problem } from '../../engine/sim/problem.ts';
import { wordProblem } from '../text/explain.ts';
import { translator } from '../text/translator.ts';

export const t = translator(messages);

/** The reader's own words name the fields of a file, which someone who draws never sees. */
const FAULTS: Readonly<Record<string, 'low' | 'fast' | 'flat' | 'outside' | 'rows'>> = {
  'obstacle.low.circle': 'low',
  'obstacle.low.polygon': 'low',
  'motion.low': 'low',
  'motion.fast': 'fast',
  'obstacle.crossed': 'flat',
  'device.no-length': 'flat',
  'device.off-page': 'outside',
  'field.wrong': 'outside',
  'field.wrong-item': 'flat',
  'march.rows': 'rows',
};

export function wordFault(fault: Problem): string {
  const kind = FAULTS[fault.id];
  return kind ? t(`fault.${kind}`) : wordProblem(fault);
}
