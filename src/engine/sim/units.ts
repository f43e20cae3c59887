/** The page is the same size on every device, so that scores compare. In pixels, y up. */
export const PAGE_WIDTH = 540;
export const PAGE_HEIGHT = 960;

export const TICK_MS = 8;
export const TICKS_PER_SECOND = 1000 / TICK_MS;

export const secondsToTicks = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

/** A rate per second as a rate per tick. */
export const perTick = (perSecond: number): number => perSecond / TICKS_PER_SECOND;
