import escapeHtml from 'escape-html';
import words from '../../../assets/text/en/page.json' with { type: 'json' };
import type { Preview } from './preview.ts';

export const PICTURE_SIZE = { width: 1200, height: 630 };

/** In threes with a thin space, which no language takes for a decimal point. */
export const scoreText = (score: number): string => score.toLocaleString('en').replaceAll(',', '\u202f');

/** A chat reads its tags, and a browser goes straight on to `game`. */
export function previewPage({ names, score }: Preview, addresses: { game: string; picture: string }): string {
  const title = escapeHtml([...names, score && scoreText(score), words.title].filter(Boolean).join(' · '));
  const game = escapeHtml(addresses.game);
  return `<!doctype html>
<meta charset="utf-8">
<title>${title}</title>
<meta property="og:type" content="website">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${escapeHtml(words.description)}">
<meta property="og:image" content="${escapeHtml(addresses.picture)}">
<meta property="og:image:width" content="${PICTURE_SIZE.width}">
<meta property="og:image:height" content="${PICTURE_SIZE.height}">
<meta name="twitter:card" content="summary_large_image">
<meta http-equiv="refresh" content="0; url=${game}">
<a href="${game}">${title}</a>
`;
}
