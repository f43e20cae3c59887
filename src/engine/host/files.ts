/** Hands `text` to the player as a file. */
export function downloadText(fileName: string, text: string): void {
  const href = `data:application/octet-stream;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
}

/** Opens the browser's file picker. Call it from a click, tap or key. */
export function pickFile(chosen: (file: File) => void): void {
  // No `accept` filter: level sets usually have no file extension.
  const picker = Object.assign(document.createElement('input'), { type: 'file' });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (file) chosen(file);
  });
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
