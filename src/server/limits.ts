// docs/service.md states these. Rates and queues are for each process.
const MINUTE_MS = 60_000;

export const LIMITS = {
  /** Of a request that holds a replay or a level. Three hours of steering by tilt fit. */
  largeBodyBytes: 2_000_000,
  bodyBytes: 2000,
  /** For a request to arrive whole. */
  requestMs: MINUTE_MS,
  /** A request costs a point, and one more for each `bytesPerPoint` of its body. */
  pointsPerMinute: { key: 600, address: 12_000 },
  bytesPerPoint: 10_000,
  /** Of one worker. */
  verifying: { queue: 100, mostMs: 30_000 },
  clubsPerPlayer: 20,
  membersPerClub: 200,
  /** Older ones are deleted. */
  contestsPerClub: 100,
  /** For a run that was under way at the bell, or was held up by the network. */
  contestGraceMs: 2 * MINUTE_MS,
  positionsPerSecond: 60,
};

export type Limits = typeof LIMITS;
