// What the site's host has set in `inkhop.config.json`.
import { freshText } from '../../engine/host/kept-file.ts';
import { hyphenate } from '../../engine/sim/link-text.ts';
import { CONFIG_FILE } from '../../entities/online/config-file.ts';
import { readSiteConfig, type SiteConfig } from '../../entities/online/site-config.ts';

export const site: SiteConfig = {};

/** Fills `site` in, and returns what is wrong with the file, if anything. A site may have none. */
export async function readSite(): Promise<string | undefined> {
  const text = (await freshText(CONFIG_FILE)).trim();
  try {
    // A host may answer for a missing file with a page.
    if (text && !text.startsWith('<')) Object.assign(site, readSiteConfig(text));
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Whether the site shows that mode, or the Daily. */
export const isOffered = (name: string): boolean => site.modes?.some((mode) => mode === name) ?? true;

/** The game's address, ending in `#fragment`. A fragment is never sent to the server. */
export const linkTo = (fragment: string): string =>
  `${site.shareUrl ?? location.origin + location.pathname}#${hyphenate(fragment)}`;
