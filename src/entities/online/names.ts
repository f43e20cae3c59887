/** Controls, halves of a letter, and marks that turn the line's direction. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}]/u;

/** A name as one line of text. It is empty if nothing of it could be seen. */
export function tidyName(typed: string): string {
  const name = typed.replace(/\s/g, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim().normalize();
  return VISIBLE.test(name) ? name : '';
}
