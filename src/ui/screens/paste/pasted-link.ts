import { unwrap } from '../../../engine/sim/link-text.ts';
import { readAddress } from '../../shell/address.ts';
import { linkRoute } from '../../shell/first-routes.ts';
import type { Route } from '../../shell/navigation.ts';

/** Where a link leads, or why it leads nowhere. Text with no link has neither. */
export interface PastedLink {
  readonly route?: Route;
  readonly notice?: string;
}

/** A replay file's text has no address before it. */
const FRAGMENT = /(?:^|#)(?:replay|level)=.*/;
/** An invitation, or a short link. */
const SERVER_LINK = /#(?:club|room|short)=\w+|\/s\/\w{12}\b/;
const QUERY = /\?(?:[\w=%+-]*&){0,16}(?:mode|seed)=[\w=&%+-]*/;

/** The Inkhop link among the words of `text`, whichever site it names. */
export function readPastedLink(text: string, modes: readonly string[]): PastedLink {
  const route = linkRoute(
    FRAGMENT.exec(unwrap(text))?.[0] ?? SERVER_LINK.exec(text)?.[0].replace('/s/', 'short=') ?? '',
  );
  if (route) return { route };
  const { run, notice } = readAddress(QUERY.exec(text)?.[0] ?? '', modes);
  return run ? { route: { to: 'address', address: run } } : { notice };
}
