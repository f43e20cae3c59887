// Packed text on its way through chat, mail and address bars.

/** Messages is reported to split a link after 300 characters with no hyphen. This leaves 98 for the address. */
const LONG_RUN = /[^-]{200}(?=[^-])/g;
/** A hyphen alone is a letter of base64url. A dot is not, so it marks this one as no part of the data. */
const BREAK = '.-';
/** A link that was passed on inside another is escaped twice. */
const ESCAPE = /%(?:25)?([\da-f]{2})/gi;

/** A link's fragment, with a hyphen added wherever it would run too long without one. */
export const hyphenate = (fragment: string): string => fragment.replace(LONG_RUN, `$&${BREAK}`);

/** `text` without line breaks, spaces and mail's quoting, whether or not an address bar has escaped them. */
export const unwrap = (text: string): string =>
  text.replace(ESCAPE, (_, code: string) => String.fromCharCode(parseInt(code, 16))).replace(/[\s>]+/g, '');

/** The base64url letters of `text`. Those of any words after a link run on from its own. */
export const lettersOf = (text: string): string =>
  unwrap(text)
    .replaceAll(BREAK, '')
    .replace(/[^\w-]+/g, '');
