import messages from '../../../../assets/text/en/perks.json';
import type { PerkName } from '../../../entities/breakthrough/kinds.ts';
import type { BreakthroughRules } from '../../../entities/breakthrough/rules/breakthrough-rules.ts';
import { translator } from '../../text/translator.ts';

export const t = translator(messages);

/** In a notebook these do more than under rules 1. */
const WITH_DEEDS = ['heavy-ball', 'piercing-header', 'big-head', 'quick-return', 'spare-heart'] as const;

export function perkHelp({ notebook }: BreakthroughRules, name: PerkName): string {
  const withDeed = notebook && WITH_DEEDS.find((one) => one === name);
  return t(withDeed ? `${withDeed}.deed` : `${name}.help`);
}
