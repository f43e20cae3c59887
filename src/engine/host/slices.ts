/** Half of a 60 Hz frame. */
const SLICE_MS = 8;
/** Reading the clock costs more than a short step. */
const STEPS_PER_LOOK = 50;

/** Calls `step` until it returns false, letting the page draw and answer in between. */
export async function inSlices(step: () => boolean): Promise<void> {
  for (;;) {
    const end = performance.now() + SLICE_MS;
    for (let count = 1; count % STEPS_PER_LOOK !== 0 || performance.now() < end; count++) if (!step()) return;
    await new Promise((resume) => setTimeout(resume));
  }
}
