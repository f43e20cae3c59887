import { isSeed, MAX_SEED } from '../../engine/sim/random.ts';
import { FIRST_RULES, type RulesChoice, type BotSkill } from '../../entities/mode.ts';
import { t } from '../text/common.ts';
import { shorten } from '../text/format.ts';

export interface RunAddress {
  readonly mode: string;
  readonly rules: RulesChoice;
  /** Set where `rules` is the first only because the address has a seed and a level, and names none. */
  readonly mayUseLaterRules?: true;
  /** Without one, each run gets a new seed. */
  readonly seed?: number;
  /** A level of the brick campaign, or a wall of Breakthrough, from 1. */
  readonly level?: number;
}

/** What the page's address asks for. */
export interface Address {
  /** The run to open straight into. */
  readonly run?: RunAddress;
  /** Why the run that it names cannot be opened. */
  readonly notice?: string;
  /** The bot that plays in the player's place. */
  readonly bot?: BotSkill;
  readonly debug: 'off' | 'quiet' | 'on';
}

const RUN_PARAMETERS = ['mode', 'seed', 'rules', 'level'];

/** The first of `modes` is the one that a seed alone means. */
export function readAddress(search: string, modes: readonly string[]): Address {
  const parameters = new URLSearchParams(search);
  const bot = parameters.get('bot');
  const debug = parameters.get('debug');
  return {
    ...readRun(parameters, modes),
    bot: bot === null ? undefined : bot === 'sloppy' ? bot : 'skilled',
    debug: debug === null ? 'off' : debug === 'quiet' ? 'quiet' : 'on',
  };
}

/** `href` without whatever would open a run or a link. */
export function homeUrlOf(href: string): string {
  const { pathname, search } = new URL(href);
  const kept = search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !RUN_PARAMETERS.includes(pair.split('=')[0] ?? ''));
  return kept.length > 0 ? `${pathname}?${kept.join('&')}` : pathname;
}

function readRun(parameters: URLSearchParams, modes: readonly string[]): Pick<Address, 'run' | 'notice'> {
  const [modeText = null, seedText = null, rulesText = null, levelText = null] = RUN_PARAMETERS.map((name) =>
    parameters.get(name),
  );
  if (modeText === null && seedText === null) return {};
  const mode = modeText?.trim().toLowerCase() ?? modes[0] ?? '';
  if (!modes.includes(mode)) return { notice: t('address.bad-mode', { mode: shorten(mode, 16) }) };
  const seed = wholeNumber(seedText);
  if (seedText !== null && !isSeed(seed))
    return { notice: t('address.bad-seed', { seed: shorten(seedText, 16), most: String(MAX_SEED) }) };
  const usual = seed === undefined ? 'newest' : FIRST_RULES;
  const rules = rulesText?.trim().toLowerCase() === 'newest' ? 'newest' : (wholeNumber(rulesText) ?? usual);
  const mayUseLaterRules = (seed !== undefined && levelText !== null && rulesText === null) || undefined;
  return { run: { mode, rules, mayUseLaterRules, seed, level: wholeNumber(levelText) } };
}

/** NaN for text that is anything but digits. */
const wholeNumber = (text: string | null): number | undefined =>
  text === null ? undefined : /^\d+$/.test(text.trim()) ? Number(text) : NaN;
