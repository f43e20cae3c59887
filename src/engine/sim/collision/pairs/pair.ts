import { mirrored, type PairCast } from '../contact.ts';

/** All that is known about two types of shape together. */
export interface Pair<A, B> {
  readonly cast: PairCast<A, B>;
  readonly overlap: (a: A, b: B) => boolean;
}

export const mirror = <A, B>(twin: Pair<A, B>): Pair<B, A> => ({
  cast: mirrored(twin.cast),
  overlap: (a, b) => twin.overlap(b, a),
});
