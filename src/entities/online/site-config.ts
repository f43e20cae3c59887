// `inkhop.config.json`, which whoever hosts the game may put beside `index.html`. See docs/hosting.md.
import * as v from 'valibot';
import { CONFIG_FILE } from './config-file.ts';

const Mode = v.picklist(['arcade', 'breakthrough', 'daily', 'classic', 'bricks', 'duel']);

const SiteConfig = v.strictObject({
  /** Where `inkhop host` runs. It may be relative to the page. */
  server: v.optional(v.pipe(v.string(), v.regex(/^(https?:\/\/|\.{0,2}\/)/))),
  modes: v.optional(v.pipe(v.array(Mode), v.nonEmpty())),
  /** For a player who has picked none. */
  language: v.optional(v.string()),
  /** For a player who has not turned the sound on. */
  muted: v.optional(v.boolean()),
  /** What shared links begin with. */
  shareUrl: v.optional(v.pipe(v.string(), v.regex(/^https?:\/\/[^#\s]+$/))),
});

export type SiteConfig = v.InferOutput<typeof SiteConfig>;

/** Throws an error, in English, that names the cause. */
export function readSiteConfig(text: string): SiteConfig {
  const { success, output, issues } = v.safeParse(v.pipe(v.string(), v.parseJson(), SiteConfig), text);
  if (success) return output;
  throw new Error([CONFIG_FILE, v.getDotPath(issues[0]), issues[0].message].filter(Boolean).join(': '));
}
