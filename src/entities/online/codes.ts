// The codes of clubs and rooms, which people read aloud and type.

/** Crockford's base 32, which leaves out the letters that look like digits. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const CLUB_CODE_LENGTH = 8;
export const ROOM_CODE_LENGTH = 5;

/** A code as it was meant, whatever its case, width, spaces and dashes. */
export const tidyCode = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IİL]/g, '1');

/** A long code in two halves. */
export const spacedCode = (code: string): string => code.replace(/^(.{4})(.{4})$/, '$1 $2');
