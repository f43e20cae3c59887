/** Whatever would move a terminal's cursor, break the line or turn its direction. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Text from a file, made safe to print. */
export const plain = (text: string): string => text.replace(CONTROLS, '\uFFFD');

/** A reader that has seen enough, such as `head`, closes the pipe. The work goes on, so its status is true. */
export function outlastClosedOutput(): void {
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EPIPE') return;
    console.error(`error: The output cannot be written: ${message}`);
    process.exit(1);
  });
  // Nowhere is left to tell of this one.
  process.stderr.on('error', () => undefined);
}
