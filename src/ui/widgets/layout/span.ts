import { lerp } from '../../../engine/sim/scalar.ts';

/** How long something can be, in page pixels, across or down. */
export interface Span {
  readonly least: number;
  readonly usual: number;
  readonly most: number;
  /** Whether it takes what is left once everything beside it has its most. */
  readonly grows: boolean;
}

export const span = (least: number, usual = least, most = usual, grows = false): Span => ({
  least,
  usual,
  most,
  grows,
});

export const ANY_LENGTH = span(0, 0, 0, true);

const combine =
  (join: (a: number, b: number) => number) =>
  (spans: readonly Span[]): Span =>
    spans.reduce(
      (a, b) =>
        span(join(a.least, b.least), join(a.usual, b.usual), join(a.most, b.most), a.grows || b.grows),
      span(0),
    );

/** The span of things that lie end to end. */
export const sumOf = combine((a, b) => a + b);
/** The span of things that lie side by side. */
export const largestOf = combine(Math.max);

/** Divides `length`. All reach their usual length before any has more, and then their most. */
export function share(length: number, spans: readonly Span[]): number[] {
  const { least, usual, most } = sumOf(spans);
  if (length <= least) return spans.map((one) => one.least);
  if (length <= usual)
    return spans.map((one) => lerp(one.least, one.usual, (length - least) / (usual - least)));
  if (length <= most) return spans.map((one) => lerp(one.usual, one.most, (length - usual) / (most - usual)));
  const level = levelOf(length - most, spans);
  return spans.map((one) => (one.grows ? Math.max(one.most, level) : one.most));
}

/** The length that `spare` brings the shortest of those that grow up to, as water finds its level. */
function levelOf(spare: number, spans: readonly Span[]): number {
  const rising = spans.flatMap(({ most, grows }) => (grows ? most : [])).sort((a, b) => a - b);
  let held = spare;
  return Math.min(...rising.map((length, index) => (held += length) / (index + 1)));
}
