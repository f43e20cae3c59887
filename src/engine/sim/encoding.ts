/** Read as UTF-8, a UTF-16 file or an archive has a zero among its first characters. */
export const isNotUtf8 = (text: string): boolean => text.trimStart().slice(0, 16).includes('\0');
