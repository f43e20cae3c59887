/** The game's own address, ending in `#fragment`. A fragment is never sent to the server. */
export const linkTo = (fragment: string): string => `${location.origin}${location.pathname}#${fragment}`;

/** False where the browser refuses, as it does without HTTPS. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
