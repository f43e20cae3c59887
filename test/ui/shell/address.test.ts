import { describe, expect, it } from 'vitest';
import { homeUrlOf, readAddress as read } from '../../../src/ui/shell/address.ts';

const readAddress = (search) => read(search, ['arcade', 'classic']);

describe('the address', () => {
  it.each([
    ['', undefined],
    ['?mode=classic', { mode: 'classic', rules: 'newest' }],
    ['?mode=classic&seed=0', { mode: 'classic', seed: 0, rules: 1 }],
    ['?seed=7&rules=2', { mode: 'arcade', seed: 7, rules: 2 }],
    ['?seed=7&rules=newest', { mode: 'arcade', seed: 7, rules: 'newest' }],
    ['?mode=Classic+&seed=4294967295', { mode: 'classic', seed: 4294967295, rules: 1 }],
  ])('%j opens %j', (search, run) => {
    expect(readAddress(search).run).toEqual(run);
    expect(readAddress(search).notice).toBeUndefined();
  });

  it.each(['', '-1', '1.5', '1e3', '0x10', 'seven', '4294967296'])('refuses the seed %j', (seed) => {
    const { run, notice } = readAddress(`?mode=classic&seed=${seed}`);
    expect([run, notice]).toEqual([undefined, expect.stringContaining('seed')]);
  });

  it.each(['', 'golf', 'constructor', 'x'.repeat(5000)])(
    'refuses an unknown mode in a short notice',
    (mode) => {
      const { run, notice } = readAddress(`?mode=${mode}`);
      expect([run, notice]).toEqual([undefined, expect.stringMatching(/^.{0,30}mode.{0,60}$/)]);
    },
  );

  it('of other screens keeps all but what would open a run or a link', () => {
    expect(homeUrlOf('https://example.org/game/?debug&mode=duel&seed=1&from=a%20b#replay=1')).toBe(
      '/game/?debug&from=a%20b',
    );
  });

  it('reads the bot and debug flags', () => {
    expect(readAddress('')).toEqual({ debug: 'off' });
    expect(readAddress('?bot&debug')).toEqual({ bot: 'skilled', debug: 'on' });
    expect(readAddress('?bot=sloppy').bot).toBe('sloppy');
    expect(readAddress('?debug=quiet').debug).toBe('quiet');
  });
});
