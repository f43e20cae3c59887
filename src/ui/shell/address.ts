import { isSeed, MAX_SEED } from '../../engine/sim/random.ts';
import { shorten } from '../text/format.ts';
import { DEFAULT_MODE, isModeName, type ModeName, type RunRequest } from '../modes/catalog.ts';

/** What the page's address asks for. */
export interface Address {
  /** The run to open straight into. */
  readonly run?: RunRequest & { readonly mode: ModeName };
  /** Why the run that it names cannot be opened. */
  readonly notice?: string;
  readonly bot: boolean;
  readonly debug: 'off' | 'quiet' | 'on';
}

export function readAddress(search: string): Address {
  const parameters = new URLSearchParams(search);
  const debug = parameters.get('debug');
  return {
    ...readRun(parameters),
    bot: parameters.has('bot'),
    debug: debug === null ? 'off' : debug === 'quiet' ? 'quiet' : 'on',
  };
}

function readRun(parameters: URLSearchParams): Pick<Address, 'run' | 'notice'> {
  const [modeText, seedText] = [parameters.get('mode'), parameters.get('seed')];
  if (modeText === null && seedText === null) return {};
  const mode = modeText?.trim().toLowerCase() ?? DEFAULT_MODE;
  if (!isModeName(mode))
    return { notice: `That link names a mode that Inkhop doesn't have: ${quote(mode)}.` };
  const [seed, level] = [wholeNumber(seedText), wholeNumber(parameters.get('level'))];
  if (seedText === null || isSeed(seed)) return { run: { mode, seed, level } };
  return { notice: `That link's seed, ${quote(seedText)}, isn't a whole number from 0 to ${MAX_SEED}.` };
}

/** NaN for text that is anything but digits. */
const wholeNumber = (text: string | null): number | undefined =>
  text === null ? undefined : /^\d+$/.test(text.trim()) ? Number(text) : NaN;

const quote = (text: string): string => `“${shorten(text, 16)}”`;
