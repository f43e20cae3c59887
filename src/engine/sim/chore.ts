/** Long work that yields every millisecond or so, and so can be spread over frames. */
export type Chore<Result = void> = Generator<undefined, Result, undefined>;

/** Does all that is left of it now. */
export function finish<Result>(chore: Chore<Result>): Result {
  for (;;) {
    const step = chore.next();
    if (step.done) return step.value;
  }
}

/** One after another. */
export function* inTurn(...chores: (Chore | undefined)[]): Chore {
  for (const chore of chores) if (chore) yield* chore;
}
