import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readReplay, writeReplay } from '../../../src/engine/replay/replay-text.ts';
import { specOf } from '../../../src/engine/replay/replay.ts';
import { Playback } from '../../../src/engine/replay/playback.ts';
import { MAX_REPLAY_TICKS } from '../../../src/engine/replay/recording.ts';
import { secondsToTicks } from '../../../src/engine/sim/units.ts';
import { ARCADE_MODE, climbVersion } from '../../../src/entities/climb/mode.ts';
import { ARCADE_1 } from '../../../src/entities/climb/rules/v1/arcade.ts';
import { gameOf } from '../../../src/entities/mode.ts';
import { dailySeed, streakOf } from '../../../src/entities/progress/daily.ts';
import { LIBRARY_FORMAT, withSet } from '../../../src/entities/progress/library.ts';
import { MISSIONS } from '../../../src/entities/progress/mission-table.ts';
import { REPLAYS_FORMAT } from '../../../src/entities/progress/replays.ts';
import { bestScore, SAVE_FORMAT } from '../../../src/entities/progress/save.ts';
import { UNFINISHED_FORMAT } from '../../../src/entities/progress/unfinished-run.ts';
import { COUNTING_MODE } from '../../support/counting-mode.ts';
import { botsOf, Device, play } from '../../support/device.ts';

const COUNTING = { mode: 'counting' };
const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
const newDevice = (seed = 1) => new Device({ seed, modes: { counting: COUNTING_MODE } });
/** Steers anew at every tick, as a finger does. */
const count = (session, ticks) =>
  play(session, ticks, () => [{ steer: ((session.game.tick % 125) - 62) / 64 }]);

async function pausedAt(device, points) {
  const session = count(await device.openTab().start(COUNTING), points);
  session.suspend();
  return session;
}

describe('an unfinished run', () => {
  const rival = { mode: 'arcade', rules: 1, seed: 9, name: 'Ada', score: 50 };
  it.each([
    ['an address', { mode: 'classic', seed: 5, rules: 1 }],
    ['a race', { ...specOf(rival), rival }],
  ])('is entered, with its missions, when %s takes its place', async (_, request) => {
    const device = newDevice();
    const left = await device.openTab().start({ mode: 'arcade', seed: 1 });
    play(left, 1500, botsOf(left, 'skilled')).suspend();
    await device.openTab().start(request);
    expect(bestScore(device.save, 'arcade')).toBe(left.game.score);
    expect(device.save.missionsDone).toContain('first-climb');
  });

  it('is offered after an import, and entered when Play takes its place', async () => {
    const [old, fresh] = [newDevice(), newDevice(2)];
    await pausedAt(old, 700);
    await fresh.openTab().importBackup(old.openTab().exportBackup());
    expect((await fresh.openTab().resume()).game.score).toBe(700);
    await fresh.openTab().start(COUNTING);
    expect(fresh.save.totals.counting).toEqual({ runs: 1, score: 700 });
  });

  it('counts once, at its highest, when a second tab has finished it', async () => {
    const device = newDevice();
    const first = await pausedAt(device, 3000);
    count(await device.openTab().resume(), 12_000).step([{ bump: true }]);
    first.close();
    expect(device.save.scores.counting.map(({ score }) => score)).toEqual([15_000]);
    expect(device.save.totals.counting).toEqual({ runs: 1, score: 15_000 });
    expect(device.save.recent.counting).toEqual([15_000]);
  });

  it("comes back on Breakthrough's perk menu", async () => {
    const device = newDevice();
    const session = await device.openTab().start({ mode: 'breakthrough', seed: 1 });
    const hands = botsOf(session, 'skilled');
    while (session.game.state === 'playing') session.step(hands());
    session.suspend();
    const { game } = await device.openTab().resume();
    expect(game.state).toBe('choosing');
    expect(game.snapshot()).toEqual(session.game.snapshot());
  });

  it.each([
    [1, 'bricks'],
    [2, 'bricks-2'],
  ])('is ranked when Bricks is left, under rules %i in the table %s', async (rules, table) => {
    const device = newDevice();
    const session = play(
      await device.openTab().start({ mode: 'bricks', rules, start: { campaign: 0 } }),
      1500,
    );
    session.suspend();
    session.close();
    expect(device.save.scores[table]).toMatchObject([{ score: session.game.score }]);
    expect(device.stored(UNFINISHED_FORMAT).run).toBeNull();
  });

  it('survives a tab that was still loading the run before it', async () => {
    const device = newDevice();
    await pausedAt(device, 300);
    const slow = device.openTab();
    const { loadMode } = slow.needs;
    slow.needs.loadMode = async (name) => {
      play(await device.openTab().start({ mode: 'classic', seed: 1 }), 100).suspend();
      return loadMode(name);
    };
    await slow.resume();
    expect((await device.openTab().resume())?.game).toMatchObject({ mode: 'classic', tick: 100 });
    expect(device.save.totals.counting).toEqual({ runs: 1, score: 300 });
  });

  it('keeps its score when it is forgotten', async () => {
    const device = newDevice();
    await pausedAt(device, 300);
    device.openTab().runner.forget();
    expect(bestScore(device.save, 'counting')).toBe(300);
    expect(device.stored(UNFINISHED_FORMAT).run).toBeNull();
  });
});

describe('with storage full', () => {
  it('a pause warns, and the score is kept without the commands', async () => {
    const device = newDevice();
    const session = await pausedAt(device, 1000);
    device.storage.leaveRoomFor(0);
    count(session, 5000).suspend();
    expect(session.problem).toBe('full');
    device.storage.quota = Infinity;
    expect(await device.openTab().resume()).toBe('entered');
    expect(device.save.totals.counting).toEqual({ runs: 1, score: 6000 });
  });

  it('a run whose commands another tab has cleared away stores them again', async () => {
    const device = newDevice();
    const session = await pausedAt(device, 5000);
    device.storage.quota = 0;
    await device.openTab().start(COUNTING);
    device.storage.quota = Infinity;
    count(session, 10).suspend();
    expect((await device.openTab().resume()).game?.score).toBe(5010);
  });

  it('a level set that does not fit blocks no smaller save', async () => {
    const device = newDevice();
    const tab = device.openTab();
    const add = (id, size) =>
      tab.stores
        .of(LIBRARY_FORMAT)
        .update((library) =>
          withSet(library, { id, name: id, levelCount: 1, isOwn: false, packed: 'x'.repeat(size) }),
        );
    device.storage.leaveRoomFor(5000);
    expect([add('large', 9000), add('small', 100)]).toEqual([false, true]);
    count(await tab.start(COUNTING), 100).close();
    expect(device.stored(LIBRARY_FORMAT).sets.map(({ id }) => id)).toEqual(['small']);
    expect(bestScore(device.save, 'counting')).toBe(100);
  });
});

describe('a long run', () => {
  const skipTo = (session, tick, command) => {
    while (session.game.tick < tick) session.play([command(session.game.tick)]);
    session.suspend();
  };

  it('writes and encodes no more at 30 minutes than at 3', async () => {
    const device = newDevice();
    const session = await device.openTab().start(COUNTING);
    const [early, late] = [3, 30].map((minutes) => {
      skipTo(session, secondsToTicks(minutes * 60), (tick) => ({ steer: (tick % 61) / 64 }));
      const most = { characters: 0, ticks: 0 };
      for (let checkpoint = 0; checkpoint < 16; checkpoint++) {
        const cost = { characters: 0, ticks: 0 };
        device.storage.onWrite = (_key, text) => {
          cost.characters += text.length;
          if (text.startsWith('replay=')) cost.ticks += readReplay(text).recording.ticks;
        };
        count(session, secondsToTicks(2));
        for (const name in most) most[name] = Math.max(most[name], cost[name]);
      }
      return most;
    });
    expect(early.ticks).toBeGreaterThan(0);
    expect(late.ticks).toBeLessThanOrEqual(early.ticks);
    expect(late.ticks).toBeLessThan(secondsToTicks(20));
    expect(late.characters).toBeLessThan(early.characters * 1.1);
    expect((await device.openTab().resume()).game.tick).toBe(session.game.tick);
  });

  it('warns past three hours, and keeps its score through a reload', async () => {
    const device = newDevice();
    const session = await device.openTab().start(COUNTING);
    skipTo(session, MAX_REPLAY_TICKS, () => ({}));
    expect(session.problem).toBeUndefined();
    count(session, 500);
    expect(session.problem).toBe('too-long');
    expect(await device.openTab().resume()).toBe('entered');
    expect(bestScore(device.save, 'counting')).toBe(MAX_REPLAY_TICKS + 500);
  });
});

describe.each([
  [
    'storage',
    (device) => device.storage.setItem(UNFINISHED_FORMAT.key, fixture('replays/unfinished-v1.json')),
  ],
  ['a backup', (device) => device.openTab().importBackup(fixture('backup-v1.json'))],
])('a run of version 1, from %s,', (_, receive) => {
  const { score, recording } = readReplay(JSON.parse(fixture('replays/unfinished-v1.json')).run.text);

  it('resumes, and is checkpointed from there', async () => {
    const device = newDevice();
    await receive(device);
    const session = await device.openTab().resume();
    expect(session.game).toMatchObject({ score, tick: recording.ticks });
    play(session, 20).suspend();
    const { game, ghost } = await device.openTab().resume();
    expect(game.tick).toBe(recording.ticks + 20);
    expect(ghost.game.score).toBe(score);
  });

  it('is entered with its missions when it is displaced', async () => {
    const device = newDevice();
    const missionsDone = MISSIONS.map(({ id }) => id).filter((id) => id !== 'classic-unhurt');
    device.storage.setItem(SAVE_FORMAT.key, JSON.stringify({ ...SAVE_FORMAT.empty, missionsDone }));
    await receive(device);
    await device.openTab().start(COUNTING);
    expect(device.save.scores.classic).toContainEqual({ score, seed: 3, at: 1798200000000 });
    expect(device.save.missions['classic-unhurt']).toBeGreaterThan(0);
  });
});

describe('the Daily', () => {
  it("is played again on the same day, and is the new day's after midnight", async () => {
    const device = newDevice();
    const tab = device.openTab();
    const session = await tab.start({ mode: 'arcade', daily: '2026-12-26' });
    const again = async () => (await tab.start(tab.runner.again(session))).plan;
    expect(await again()).toMatchObject({ day: '2026-12-26', seed: dailySeed('2026-12-26') });
    device.passMidnight();
    expect(await again()).toMatchObject({ day: '2026-12-27', seed: dailySeed('2026-12-27') });
  });

  it('is filed under the Daily, with no streak, when it is raced on another day', async () => {
    const device = newDevice();
    const rival = { mode: 'arcade', rules: 1, seed: dailySeed('2026-12-25'), daily: '2026-12-25', score: 1 };
    play(await device.openTab().start({ ...specOf(rival), rival: { ...rival, name: '' } }), 400).close();
    expect(Object.keys(device.save.scores)).toEqual(['daily']);
    expect(streakOf(device.save, '2026-12-26')).toBe(0);
    expect(device.save.daily.days).toEqual([]);
  });
});

describe('rules 1 beside a trial rules 2', () => {
  const trial = {
    ...ARCADE_1,
    version: 2,
    hopper: { ...ARCADE_1.hopper, gravity: ARCADE_1.hopper.gravity / 2 },
  };
  const arcade = { ...ARCADE_MODE, versions: [...ARCADE_MODE.versions, climbVersion(trial)] };
  const bothVersions = () => new Device({ modes: { arcade } });
  const hop = (session, ticks) => play(session, ticks, () => [{}]);

  it('gives new runs the newest', async () => {
    const tab = bothVersions().openTab();
    const old = await tab.start({ mode: 'arcade', rules: 1 });
    expect((await tab.start({ mode: 'arcade' })).game.rules.version).toBe(2);
    expect((await tab.start(tab.runner.again(old))).game.rules.version).toBe(2);
  });

  it.each([1, 2])('resumes, replays and races a run of rules %i under its own', async (rules) => {
    const device = bothVersions();
    const session = hop(await device.openTab().start({ mode: 'arcade', rules, seed: 4 }), 600);
    session.suspend();
    expect((await device.openTab().resume()).game.snapshot()).toEqual(session.game.snapshot());

    const rival = readReplay(writeReplay(session.replay));
    const divergedUnder = (version) => {
      const playback = new Playback(rival.recording, gameOf(arcade, { ...rival, rules: version }));
      playback.seek(Infinity);
      return playback.divergedAt !== undefined;
    };
    expect([divergedUnder(rival.rules), divergedUnder(3 - rules)]).toEqual([false, true]);

    const tab = device.openTab();
    const race = hop(await tab.start({ ...specOf(rival), rival }), 600);
    expect(race.game.snapshot()).toEqual(session.game.snapshot());
    expect(race.ghost.game.snapshot()).toEqual(session.game.snapshot());
    expect(tab.runner.again(race)).toMatchObject({ rules, seed: 4 });
  });
});

describe('a long run that has ended', () => {
  const keptTicks = (device) => {
    const kept = device.stored(REPLAYS_FORMAT).runs.counting;
    return kept && readReplay(kept.best.text).recording.ticks;
  };
  const chunksOn = ({ storage }) =>
    [...storage.items.keys()].filter((key) => key.startsWith(`${UNFINISHED_FORMAT.key}.`)).length;
  async function endedOn(device) {
    const session = count(await device.openTab().start(COUNTING), 40_000);
    session.step([{ bump: true }]);
    return session;
  }

  it('is entered at once, and has its replay kept in small steps', async () => {
    const device = newDevice();
    const session = await endedOn(device);
    expect([bestScore(device.save, 'counting'), keptTicks(device)]).toEqual([40_000, undefined]);
    let steps = 0;
    while (session.shelveReplay()) steps++;
    expect(steps).toBeGreaterThan(20);
    expect(keptTicks(device)).toBe(40_001);
  });

  it('has its chunks removed a step at a time, and the next run takes any that are left', async () => {
    const device = newDevice();
    const session = await endedOn(device);
    const chunks = chunksOn(device);
    expect(device.stored(UNFINISHED_FORMAT).run).toBeNull();
    expect(chunks).toBeGreaterThan(10);
    for (let step = 0; step < 3; step++) session.shelveReplay();
    expect(chunksOn(device)).toBe(chunks - 3);

    await pausedAt(device, 3000);
    session.close();
    expect(chunksOn(device)).toBe(2);
    expect((await device.openTab().resume()).game.tick).toBe(3000);
  });

  it('gives the room of its chunks to its score, where storage is full', async () => {
    const device = newDevice();
    const session = count(await device.openTab().start(COUNTING), 40_000);
    device.storage.leaveRoomFor(0);
    session.step([{ bump: true }]);
    expect([bestScore(device.save, 'counting'), device.stored(UNFINISHED_FORMAT).run]).toEqual([
      40_000,
      null,
    ]);
  });

  it.each(['suspend', 'close'])('has its replay kept at once on %s', async (leave) => {
    const device = newDevice();
    (await endedOn(device))[leave]();
    expect([keptTicks(device), chunksOn(device)]).toEqual([40_001, 0]);
  });
});
