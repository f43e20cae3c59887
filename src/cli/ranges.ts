import type { IncomingMessage } from 'node:http';

/** From one byte to a later one, or to the end. Longer numbers are not exact. */
const FORWARD_RANGE = /^bytes=(\d{1,15})-([1-9]\d{0,14})?$/;

/** sirv misreads any other range, or throws. HTTP lets a server ignore one, and send the whole file. */
export function ignoreOddRange({ headers }: IncomingMessage): void {
  const [, first, last = Infinity] = FORWARD_RANGE.exec(headers.range ?? '') ?? [];
  if (first === undefined || Number(first) > Number(last)) delete headers.range;
}
