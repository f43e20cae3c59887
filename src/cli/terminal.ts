/** Whatever would move a terminal's cursor, break the line or turn its direction. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Text from a file, made safe to print. */
export const plain = (text: string): string => text.replace(CONTROLS, '\uFFFD');
