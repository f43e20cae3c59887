import { preload } from './preload.ts';

export const KEPT_CACHE = 'inkhop.kept';
/** A connection that neither answers nor fails must not hold the game up for good. */
const PATIENCE_MS = 15_000;

/** There is none without HTTPS, and merely naming it throws in a sandboxed frame. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(KEPT_CACHE);
  } catch {
    return undefined;
  }
}

/** Starts the download that `keptJson` would. */
export async function preloadUnlessKept(url: string): Promise<void> {
  if (!(await (await openCache())?.match(url))) preload(url, 'fetch');
}

/**
 * A JSON file that only some players need, and that is kept for offline play once it has been fetched.
 * Its `url` has its version for a query. Where that one can't be had, an older one that was kept serves.
 */
export async function keptJson(url: string): Promise<unknown> {
  const cache = await openCache();
  const kept = await cache?.match(url);
  if (kept) return kept.json();
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    // Parsed first, so that a hotel's login page is not kept in its place.
    const json: unknown = await response.clone().json();
    await cache?.delete(url, { ignoreSearch: true });
    await cache?.put(url, response).catch(() => undefined);
    return json;
  } catch (error) {
    const older = await cache?.match(url, { ignoreSearch: true });
    if (!older) throw error;
    return older.json();
  }
}

/** A small file that may change at any time, or be missing. The service worker answers with the kept copy when offline. */
export async function freshText(url: string): Promise<string> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
    const text = response.ok ? await response.text() : '';
    void openCache().then((cache) => cache?.put(url, new Response(text)).catch(() => undefined));
    return text;
  } catch {
    return '';
  }
}
