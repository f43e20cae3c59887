/** Half of a 60 Hz frame. */
export const SLICE_MS = 8;
/** Reading the clock costs more than a short step. */
const SHORT_STEPS_PER_LOOK = 50;

/** Calls `step` until it returns false or the slice's time is up. Returns whether there is more to do. */
export function inSlice(step: () => boolean, ms = SLICE_MS, stepsPerLook = 1): boolean {
  const end = performance.now() + ms;
  for (let count = 1; step(); count++)
    if (count % stepsPerLook === 0 && performance.now() >= end) return true;
  return false;
}

/** Calls a short `step` until it returns false, letting the page draw and answer in between. */
export async function inSlices(step: () => boolean): Promise<void> {
  while (inSlice(step, SLICE_MS, SHORT_STEPS_PER_LOOK)) await new Promise((resume) => setTimeout(resume));
}
