import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Failure } from '../failure.ts';
import type { Limits } from '../limits.ts';

type Payer = keyof Limits['pointsPerMinute'];

/** A key's allowance is a player's. An address's is far larger, as a whole school may share one. */
export class Rates {
  private readonly limiters: Record<Payer, RateLimiterMemory>;

  constructor({ pointsPerMinute }: Limits) {
    const limiter = (payer: Payer) => new RateLimiterMemory({ points: pointsPerMinute[payer], duration: 60 });
    this.limiters = { key: limiter('key'), address: limiter('address') };
  }

  /** Throws a Failure once either allowance is spent. `player` is empty for a caller with no key. */
  async charge(address: string, player: string, points = 1): Promise<void> {
    // The key goes first, so that one player can't spend what a class shares. But new keys must not fill the memory.
    const isAddressSpent = (await this.limiters.address.get(address))?.remainingPoints === 0;
    if (player && !isAddressSpent) await this.consume('key', player, points);
    await this.consume('address', address, points);
  }

  private async consume(payer: Payer, id: string, points: number): Promise<void> {
    try {
      await this.limiters[payer].consume(id, points);
    } catch (refusal) {
      const seconds = Math.max(1, Math.ceil((refusal as RateLimiterRes).msBeforeNext / 1000));
      throw new Failure('too-fast', `Too many requests from this ${payer}.`, seconds);
    }
  }
}
