import { expect, it } from 'vitest';
import { readReplay } from '../../../../src/engine/replay/replay-text.ts';
import { Random } from '../../../../src/engine/sim/random.ts';
import { secondsToTicks } from '../../../../src/engine/sim/units.ts';
import { challengeLink, dailyBoast } from '../../../../src/ui/screens/replay/challenge.ts';
import { endlessGame, keyboardHands, record } from '../../../support/recording.ts';

const linkTo = (fragment) => `https://example.org/games/inkhop/#${fragment}`;
const SIGNED = { name: '墨'.repeat(20), daily: '2026-12-26', isSlow: true };

function fingerHands(seed) {
  const random = new Random(seed);
  return () => ({ steer: random.integer(-64, 64) / 64 });
}

it.each([
  ['keys', 30, keyboardHands, true],
  ['keys', 1800, keyboardHands, false],
  ['a finger', 5, fingerHands, true],
  ['a finger', 50, fingerHands, false],
])('fits a climb steered by %s for %i s into a link', (_, seconds, hands, fits) => {
  const { recording, ...claim } = { ...record(endlessGame(), hands(1), secondsToTicks(seconds)), ...SIGNED };
  const { url, hasGhost } = challengeLink({ ...claim, recording }, linkTo);
  expect(url.length).toBeLessThanOrEqual(2000);
  expect(hasGhost).toBe(fits);
  expect(readReplay(url)).toMatchObject(claim);
  expect(readReplay(url).recording?.ticks).toBe(fits ? recording.ticks : undefined);
});

it('links to a run that was too long to record', () => {
  const claim = { mode: 'arcade', rules: 1, seed: 1, name: '', score: 9 };
  expect(readReplay(challengeLink(claim, linkTo).url)).toEqual(claim);
});

it('boasts only of a Daily, with its speed and a streak of two or more', () => {
  const run = { daily: '2026-12-26', score: 12_345 };
  expect(dailyBoast(run, 1)).toBe('Inkhop Daily 2026-12-26: I hopped to 12,345. Can you beat it?');
  expect(dailyBoast({ ...run, isSlow: true }, 3)).toMatch(/at the slower speed\..* 3 days in a row/);
  expect(dailyBoast({ score: 5 }, 3)).toBeUndefined();
});
