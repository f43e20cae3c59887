/** Hears of text that is pasted anywhere but in a field. */
export function onTextPasted(pasted: (text: string) => void): void {
  window.addEventListener('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text/plain');
    if (text && text !== clipboardData?.files[0]?.name && !(target instanceof HTMLInputElement)) pasted(text);
  });
}

/** False where the browser refuses, as it does without HTTPS. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** On a phone or tablet. A desktop's sheet is seldom what a player wants. */
export const canUseShareSheet = (): boolean =>
  'share' in navigator && matchMedia('(any-pointer: coarse)').matches;

/** Opens the share sheet, which the player may close and the browser may refuse. */
export async function share(data: ShareData): Promise<'sent' | 'closed' | 'refused'> {
  try {
    await navigator.share(data);
    return 'sent';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'closed' : 'refused';
  }
}

/** False where the browser refuses; a player who closes the sheet is no refusal. */
export const sendText = async (text: string | undefined, url: string): Promise<boolean> =>
  (await share({ text, url })) !== 'refused';
