// Fetches the files that tools/languages/ builds.
import { FONT } from '../../../assets/art/palette.ts';
import { keptJson } from '../../engine/host/kept-file.ts';
import { packUrl, type Language } from './languages.ts';
import type { Translation } from './spoken.ts';

/** A font that has been cut down to some letters. */
export interface CutFace {
  readonly unicodeRange: string;
  /** Makes its letters as large as Patrick Hand's. */
  readonly sizeAdjust: string;
  /** In base64. */
  readonly woff2: string;
}

/** One file has both, so words never arrive without their letters. */
export interface Pack<Face> {
  readonly translation: Translation;
  readonly faces: readonly Face[];
}

/** It joins the handwriting's family, so whatever writes in that has its letters. */
function loadFace({ woff2, ...descriptors }: CutFace): Promise<FontFace> {
  const bytes = Uint8Array.from(atob(woff2), (byte) => byte.charCodeAt(0));
  return new FontFace(FONT, bytes, descriptors).load();
}

/** The pack `names` has only the letters of the languages' own names. */
export async function loadPack(name: Language | 'names'): Promise<Pack<FontFace>> {
  const { translation, faces } = (await keptJson(packUrl(name))) as Pack<CutFace>;
  return { translation, faces: await Promise.all(faces.map(loadFace)) };
}
