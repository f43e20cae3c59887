/** Apart from its format, because src/boot.ts reads it and can't afford the schema. */
export const LANGUAGE_KEY = 'inkhop.language';
