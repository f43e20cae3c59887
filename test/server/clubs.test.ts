import { describe, expect, it } from 'vitest';
import { climb, expectFailure, MINUTE, post, rows, startService } from './service.ts';

async function classroom(options?) {
  const service = await startService(options);
  const [teacher, ann, bob, outsider] = await Promise.all(
    ['Teacher', 'Ann', 'Bob', 'Outsider'].map(service.join),
  );
  const { code } = await teacher.call('makeClub', { name: 'Class 4' });
  for (const pupil of [ann, bob]) {
    service.clock.now++;
    await pupil.call('joinClub', { code });
  }
  const club = () => teacher.call('club', { code });
  const idOf = async (name) => (await club()).members.find((member) => member.name === name).id;
  const contest = async () =>
    (await teacher.call('startContest', { code, mode: 'classic', minutes: 10 })).contest;
  return { ...service, teacher, ann, bob, outsider, code, club, idOf, contest };
}

it('is joined by its code, however that is typed, and only once', async () => {
  const { outsider, code, club } = await classroom();
  const typed = ` ${code.slice(0, 4)}-${code.slice(4)}`
    .toLowerCase()
    .replaceAll('0', 'o')
    .replaceAll('1', 'l');
  for (const text of [typed, code]) await outsider.call('joinClub', { code: text });
  expect((await club()).members.map(({ name }) => name).sort()).toEqual([
    'Ann',
    'Bob',
    'Outsider',
    'Teacher',
  ]);
  expect(await outsider.call('clubs', {})).toEqual({ clubs: [{ code, name: 'Class 4', isMaker: false }] });
});

it('has boards of its members alone, under the names that its maker gives them', async () => {
  const { teacher, ann, outsider, code, idOf } = await classroom();
  const run = climb(300);
  await post(ann, run);
  await post(outsider, climb(900));
  await teacher.call('renameMember', { code, member: await idOf('Ann'), name: 'Ann B.' });
  expect(rows((await ann.call('clubBoard', { code, board: 'classic-1' })).top)).toEqual([
    [1, 'Ann B.', run.score],
  ]);
  expect((await ann.call('board', { board: 'classic-1' })).top.map(({ name }) => name)).toEqual([
    'Outsider',
    'Ann',
  ]);
});

it('keeps out one who was removed, but not one who left', async () => {
  const { teacher, ann, bob, code, idOf } = await classroom();
  await teacher.call('removeMember', { code, member: await idOf('Ann') });
  await bob.call('leaveClub', { code });
  for (const name of ['club', 'leaveClub']) await expectFailure(ann.send(name, { code }), 404, 'not-found');
  await expectFailure(ann.send('joinClub', { code }), 403, 'removed');
  expect((await bob.call('joinClub', { code })).members.map(({ name }) => name)).toEqual(['Teacher', 'Bob']);
  await expectFailure(
    teacher.send('removeMember', { code, member: await idOf('Teacher') }),
    403,
    'not-allowed',
  );
});

it('ends when its maker leaves', async () => {
  const { teacher, ann, code, contest } = await classroom();
  await contest();
  await teacher.call('leaveClub', { code });
  expect(await ann.call('clubs', {})).toEqual({ clubs: [] });
});

it("does not let a maker reach another club's member", async () => {
  const { outsider, idOf } = await classroom();
  const { code } = await outsider.call('makeClub', { name: 'Mine' });
  for (const name of ['renameMember', 'removeMember'])
    await expectFailure(
      outsider.send(name, { code, member: await idOf('Ann'), name: 'X' }),
      404,
      'not-found',
    );
});

it('holds to its limits', async () => {
  const { ann, outsider, code } = await classroom({ limits: { membersPerClub: 3, clubsPerPlayer: 1 } });
  await expectFailure(outsider.send('joinClub', { code }), 409, 'full', /3 members/);
  await expectFailure(ann.send('makeClub', { name: 'Second' }), 409, 'too-many');
});

describe('a contest', () => {
  it("ranks each member's best on its course, until just after its end", async () => {
    const { ann, bob, outsider, club, contest, clock } = await classroom();
    const { seed } = await contest();
    const play = async (player, ticks, spec = {}) =>
      (await post(player, climb(ticks, { seed, ...spec }))).score;
    const annsBest = await play(ann, 300);
    await play(ann, 100);
    await play(ann, 2000, { seed: seed + 1 });
    await play(ann, 2000, { mode: 'arcade' });
    await play(outsider, 1500);
    clock.now += 11 * MINUTE;
    const bobsBest = await play(bob, 900, { isSlow: true });
    clock.now += 2 * MINUTE;
    await play(ann, 1800);
    const { standings, endsInMs } = (await club()).contest;
    expect(standings.map(({ name, score, isSlow }) => [name, score, isSlow]).sort()).toEqual([
      ['Ann', annsBest, false],
      ['Bob', bobsBest, true],
    ]);
    expect(endsInMs).toBe(-3 * MINUTE);
  });

  it('must end before the next begins', async () => {
    const { teacher, code, contest, clock } = await classroom();
    await contest();
    await expect(contest()).rejects.toThrow('under way');
    clock.now += MINUTE;
    expect((await teacher.call('endContest', { code })).contest.endsInMs).toBe(0);
    expect((await contest()).endsInMs).toBe(10 * MINUTE);
  });

  it('is exported as CSV, in which a name stays text', async () => {
    const { teacher, ann, code, contest } = await classroom();
    await ann.call('setName', { name: '=1+1,"Zoë"' });
    const { id, score } = await post(ann, climb(300, { seed: (await contest()).seed }));
    const response = await teacher.send('contestsCsv', { code });
    expect(response.headers.get('Content-Type')).toBe('text/csv; charset=utf-8');
    expect(
      Buffer.from(await response.arrayBuffer())
        .toString()
        .split('\r\n'),
    ).toEqual([
      '\ufeff"contest","mode","place","name","score","speed","run"',
      `"2026-12-30 12:00:00","classic",1,"'=1+1,""Zoë""",${score},"full","${id}"`,
      '',
    ]);
  });
});
