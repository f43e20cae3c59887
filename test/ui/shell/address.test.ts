import { describe, expect, it } from 'vitest';
import { readAddress } from '../../../src/ui/shell/address.ts';

describe('the address', () => {
  it.each([
    ['', undefined],
    ['?mode=classic', { mode: 'classic' }],
    ['?mode=classic&seed=0', { mode: 'classic', seed: 0 }],
    ['?mode=Classic+&seed=4294967295', { mode: 'classic', seed: 4294967295 }],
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

  it('reads the bot and debug flags', () => {
    expect(readAddress('')).toEqual({ bot: false, debug: 'off' });
    expect(readAddress('?bot&debug')).toEqual({ bot: true, debug: 'on' });
    expect(readAddress('?debug=quiet').debug).toBe('quiet');
  });
});
