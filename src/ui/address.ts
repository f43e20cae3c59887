import { isSeed, MAX_SEED } from '../engine/sim/random.ts';
import { DEFAULT_MODE, isModeName, type ModeName } from './modes.ts';

/** What the page's address asks for. */
export interface Address {
  /** The run to open straight into. */
  readonly run?: { readonly mode: ModeName; readonly seed?: number };
  /** Why the run that it names cannot be opened. */
  readonly notice?: string;
  readonly bot: boolean;
  readonly debug: 'off' | 'quiet' | 'on';
}

export function readAddress(search: string): Address {
  const parameters = new URLSearchParams(search);
  const debug = parameters.get('debug');
  return {
    ...readRun(parameters.get('mode'), parameters.get('seed')),
    bot: parameters.has('bot'),
    debug: debug === null ? 'off' : debug === 'quiet' ? 'quiet' : 'on',
  };
}

function readRun(modeText: string | null, seedText: string | null): Pick<Address, 'run' | 'notice'> {
  if (modeText === null && seedText === null) return {};
  const mode = modeText?.trim().toLowerCase() ?? DEFAULT_MODE;
  if (!isModeName(mode))
    return { notice: `That link names a mode that Inkhop doesn't have: ${quote(mode)}.` };
  if (seedText === null) return { run: { mode } };
  const seed = /^\d+$/.test(seedText.trim()) ? Number(seedText) : undefined;
  if (isSeed(seed)) return { run: { mode, seed } };
  return { notice: `That link's seed, ${quote(seedText)}, isn't a whole number from 0 to ${MAX_SEED}.` };
}

const quote = (text: string): string => `“${text.length > 16 ? `${text.slice(0, 15)}…` : text}”`;
