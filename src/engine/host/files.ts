import { canUseShareSheet, share } from './share.ts';

const PICKER_ID = 'file-picker';

/** Puts `text` in the player's downloads. */
export function downloadText(fileName: string, text: string): void {
  const href = `data:application/octet-stream;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
}

/**
 * Hands `text` to the player as a file: through the share sheet where that takes it, and otherwise as a download.
 * Call it from a click, tap or key. False if the player closes the sheet.
 */
export async function offerFile(fileName: string, text: string): Promise<boolean> {
  const files = [new File([text], fileName, { type: 'text/plain' })];
  const isShareable = canUseShareSheet() && 'canShare' in navigator && navigator.canShare({ files });
  const outcome = isShareable ? await share({ files }) : 'refused';
  if (outcome === 'refused') downloadText(fileName, text);
  return outcome !== 'closed';
}

/** Opens the browser's file picker. Call it from a click, tap or key. */
export function pickFile(chosen: (file: File) => void): void {
  document.getElementById(PICKER_ID)?.remove();
  // No `accept` filter: level sets usually have no file extension.
  const picker = Object.assign(document.createElement('input'), {
    type: 'file',
    id: PICKER_ID,
    hidden: true,
  });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (file) chosen(file);
  });
  // Safari may collect an input that is outside the document while its picker is open.
  document.body.append(picker);
  picker.click();
}

/** Hears of a file dropped anywhere on the page, which the browser would otherwise leave the game to show. */
export function onFileDropped(dropped: (file: File) => void): void {
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) dropped(file);
  });
}
