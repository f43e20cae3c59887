import type { Needs } from '../shell/services.ts';
import { fitText } from '../text/fit-text.ts';
import { HANDWRITING } from '../text/handwriting.ts';
import { LANGUAGES } from '../text/languages.ts';
import { spoken } from '../text/spoken.ts';
import { buttonParts } from '../widgets/menu/button-parts.ts';
import type { Label, Widget } from '../widgets/menu/menu.ts';

/** Words of the scripts that put spaces between them. */
const WORDS = /[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Hang}]+/gu;

/** Whether it is cut short, or broken inside a word. */
function isClipped({ text, size, place }: Label): boolean {
  const { lines } = fitText(text, size, place, HANDWRITING);
  const isWhole = lines.join('').replace(/\s/g, '') === text.replace(/\s/g, '');
  return !isWhole || lines.join(' ').match(WORDS)?.length !== text.match(WORDS)?.length;
}

export async function clippedText({ nav, language }: Needs<'nav' | 'language'>): Promise<string[]> {
  const before = spoken.language;
  const found: string[] = [];
  for (const code of LANGUAGES) {
    if (!(await language.speak(code))) throw new Error(`No ${code}`);
    const { name, widgets = [] } = nav.menu ?? {};
    const parts = widgets.flatMap<Widget>((widget) =>
      widget.kind === 'button' ? buttonParts(widget) : [widget],
    );
    const clipped = parts.filter((part) => part.kind === 'label').filter(isClipped);
    found.push(
      ...clipped.map(({ text, place }) => `${code} ${name} ${place.width}x${place.height}: ${text}`),
    );
  }
  await language.speak(before);
  return found;
}
