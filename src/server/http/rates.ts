import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Failure } from '../failure.ts';
import type { Limits } from '../limits.ts';

type Payer = keyof Limits['pointsPerMinute'];

/** A key's allowance is a player's. An address's is far larger, as a whole school may share one. */
export class Rates {
  private readonly limiters: Record<Payer, RateLimiterMemory>;

  constructor(private readonly limits: Limits) {
    const limiter = (payer: Payer) =>
      new RateLimiterMemory({ points: limits.pointsPerMinute[payer], duration: 60 });
    this.limiters = { key: limiter('key'), address: limiter('address') };
  }

  /** Throws a Failure once the minute's allowance is spent. */
  async charge(payer: Payer, id: string, bodyBytes = 0): Promise<void> {
    const { bytesPerPoint, largeBodyBytes } = this.limits;
    try {
      await this.limiters[payer].consume(
        id,
        1 + Math.floor(Math.min(bodyBytes, largeBodyBytes) / bytesPerPoint),
      );
    } catch (refusal) {
      const seconds = Math.max(1, Math.ceil((refusal as RateLimiterRes).msBeforeNext / 1000));
      throw new Failure('too-fast', `Too many requests from this ${payer}.`, seconds);
    }
  }
}
