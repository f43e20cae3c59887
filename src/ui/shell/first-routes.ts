// What a visit begins with.
import { unwrap } from '../../engine/sim/link-text.ts';
import type { UnfinishedRun } from '../../entities/progress/unfinished-run.ts';
import type { Address, RunAddress } from './address.ts';
import type { Route } from './navigation.ts';

const START: Route = { to: 'start' };
const RESUME: Route = { to: 'resume' };

/** The route of the link in an address's fragment, if it is one that the game knows. */
export function linkRoute(hash: string): Route | undefined {
  const fragment = unwrap(hash).replace(/^#/, '');
  const [, kind, code = ''] = /^(club|room|short)=(\w{1,16})/.exec(hash.replace(/^#/, '')) ?? [];
  if (kind)
    return kind === 'short' ? { to: kind, id: code } : { to: kind === 'club' ? 'invitation' : 'room', code };
  const isKnown = fragment.startsWith('replay=') || new URLSearchParams(fragment).has('level');
  return isKnown ? { to: 'link', fragment } : undefined;
}

/** Whether the unfinished run is the one that the address names. */
function isAskedFor({ mode, seed, level, rules }: RunAddress, left: UnfinishedRun): boolean {
  const isSameCourse = seed === undefined || seed === left.seed;
  const isSameRules = rules === 'newest' || rules === (left.rules ?? 1);
  return mode === left.mode && level === undefined && isSameCourse && isSameRules;
}

/** `remembered` are the routes that were open before a reload. */
export function firstRoutes(
  { run, notice, bot }: Address,
  hash: string,
  remembered: readonly Route[],
  unfinished: UnfinishedRun | null,
): Route[] {
  const left = bot ? null : unfinished;
  const link = linkRoute(hash);
  const inRun = remembered.find((route) => route.to === 'resume');
  if (inRun && (left ?? inRun.next)) return [...remembered];

  const before = inRun ? remembered.slice(0, remembered.indexOf(inRun)) : remembered;
  if (link) return [START, link];
  if (notice) return [{ to: 'start', notice }];
  if (run) return [START, left && isAskedFor(run, left) ? RESUME : { to: 'address', address: run }];
  const code = left?.series?.room;
  // The room brings its race back, if that is still on.
  if (typeof code === 'string' && remembered.length === 0) return [START, { to: 'room', code }];
  // A run that has ended is not returned to, nor is the link that led to it.
  const screens = inRun || before.length === 0 ? [START] : before;
  return left ? [...screens, RESUME] : [...screens];
}
