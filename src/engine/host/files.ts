import { canUseShareSheet, share } from './share.ts';

const PICKER_ID = 'file-picker';

function download(fileName: string, href: string): void {
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
}

/** Puts `text` in the player's downloads. */
export const downloadText = (fileName: string, text: string): void =>
  download(fileName, `data:application/octet-stream;charset=utf-8,${encodeURIComponent(text)}`);

async function shareFile(file: File, text?: string): ReturnType<typeof share> {
  const files = [file];
  const isShareable = canUseShareSheet() && 'canShare' in navigator && navigator.canShare({ files });
  return isShareable ? share({ files, ...(text && { text }) }) : 'refused';
}

/** Sends `picture` with `text` through the share sheet. Where that refuses, it is downloaded, and the answer is false. */
export async function offerPicture(picture: File, text: string): Promise<boolean> {
  if ((await shareFile(picture, text)) !== 'refused') return true;
  download(picture.name, URL.createObjectURL(picture));
  return false;
}

/**
 * Hands `text` to the player as a file: through the share sheet where that takes it, and otherwise as a download.
 * Call it from a click, tap or key. False if the player closes the sheet.
 */
export async function offerFile(fileName: string, text: string): Promise<boolean> {
  const outcome = await shareFile(new File([text], fileName, { type: 'text/plain' }));
  if (outcome === 'refused') downloadText(fileName, text);
  return outcome !== 'closed';
}

/** Opens the browser's file picker. Call it from a click, tap or key. Level sets often have no extension, so by default it accepts any file. */
export function pickFile(chosen: (file: File) => void, accept = ''): void {
  document.getElementById(PICKER_ID)?.remove();
  const picker = Object.assign(document.createElement('input'), {
    type: 'file',
    id: PICKER_ID,
    hidden: true,
    accept,
  });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (file) chosen(file);
  });
  // Safari may collect an input that is outside the document while its picker is open.
  document.body.append(picker);
  picker.click();
}

/** Hears of a file that is pasted, or dropped anywhere on the page, which the browser would otherwise leave the game to show. */
export function onFileBrought(brought: (file: File) => void): void {
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) brought(file);
  });
  window.addEventListener('paste', ({ target, clipboardData }) => {
    const file = clipboardData?.files[0];
    // Copied text often comes with a picture of itself, and then the text is what is meant.
    const text = clipboardData?.getData('text/plain');
    if (file && (!text || text === file.name) && !(target instanceof HTMLInputElement)) brought(file);
  });
}
