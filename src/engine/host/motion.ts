let isReduced = false;

export function reduceMotion(wanted: boolean): void {
  isReduced = wanted;
}

/** Whether to leave out shakes, flashes and slides. */
export const prefersReducedMotion = (): boolean => isReduced;
