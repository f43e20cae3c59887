import type { Plugin } from 'vite';
import page from '../assets/text/en/page.json' with { type: 'json' };

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Fills each `{{id}}` of index.html from the catalogue. These words are on screen before any script runs. */
export const wordPage: Plugin = {
  name: 'word-page',
  transformIndexHtml: (html) =>
    Object.entries(page).reduce(
      (filled, [id, text]) => filled.replaceAll(`{{${id}}}`, escapeHtml(text)),
      html,
    ),
};
