import { expect, it, onTestFinished } from 'vitest';
import { writeReplay } from '../../src/engine/replay/replay-text.ts';
import { placesIn, raceRun } from '../../src/entities/online/race.ts';
import { RACE_MS } from '../../src/server/races/rooms.ts';
import { botRun } from '../../tools/host/replays.ts';
import { POSTGRES } from '../../tools/host/scratch.ts';
import { climb, expectFailure, startService } from './service.ts';

/** Joins a room, and keeps what its socket hears. */
async function enter(player, code) {
  const { seat } = await player.call('joinRoom', { code });
  const socket = await player.connect(code);
  onTestFinished(() => socket.close());
  const racer = Object.assign(player, { seat, socket, room: undefined, positions: [] });
  socket.on('room', (room) => (racer.room = room.revision > (racer.room?.revision ?? 0) ? room : racer.room));
  socket.on('positions', (positions) => racer.positions.push(...positions));
  return racer;
}

const until = (read) => expect.poll(read, { timeout: 30_000, interval: 10 });
const present = ({ room }) => room?.racers.filter(({ isPresent }) => isPresent).map(({ name }) => name);

async function lobby(...names) {
  const service = await startService();
  const players = await Promise.all(names.map(service.join));
  const { code } = await players[0].call('makeRoom', {});
  const racers = [];
  for (const player of players) racers.push(await enter(player, code));
  await until(() => present(racers[0])).toEqual(names);
  const report = (racer, replay) => racer.call('sendResult', { code, replay: writeReplay(replay) });
  return { ...service, code, racers, report, start: () => racers[0].call('startRace', { code }) };
}

it('places finishers by their replays, then the rest by height, and is ready for a rematch', async () => {
  const race = await lobby('Ann', 'Bob', 'Cy');
  const [ann, bob, cy] = race.racers;
  const room = await race.start();
  const run = botRun(raceRun(room.seed), Infinity, 'skilled');
  await race.report(ann, botRun(raceRun(room.seed), 100));
  expect((await race.report(cy, run)).endsInMs).toBe(RACE_MS.lastCall);
  await race.report(ann, run);
  const ended = await race.report(bob, botRun(raceRun(room.seed), 700));
  expect(placesIn(ended).map(({ place, name, result }) => [place, name, result.hasFinished])).toEqual([
    [1, 'Cy', true],
    [2, 'Bob', false],
    [3, 'Ann', false],
  ]);
  expect(ended.endsInMs).toBe(0);
  const rematch = await race.start();
  expect([rematch.round, rematch.startsInMs, placesIn(rematch)]).toEqual([
    room.round + 1,
    RACE_MS.countdown,
    [],
  ]);
});

it("passes a position on under the sender's own seat, and only within the room", async () => {
  const {
    racers: [ann, bob],
    join,
  } = await lobby('Ann', 'Bob');
  const other = await join('Other');
  await enter(other, (await other.call('makeRoom', {})).code);
  other.socket.emit('position', [1, 2, 3]);
  for (const position of [[ann.seat, 4, 5, 6], 'up', [7, 8, 9]]) bob.socket.emit('position', position);
  await until(() => ann.positions).toEqual([[bob.seat, 7, 8, 9]]);
});

it('keeps the seat of one who drops out, and waits a while for them', async () => {
  const {
    racers: [ann, bob],
    code,
    start,
    report,
  } = await lobby('Ann', 'Bob');
  const { seed } = await start();
  const { seat } = bob;
  bob.socket.close();
  await until(() => present(ann)).toEqual(['Ann']);
  expect((await report(ann, botRun(raceRun(seed), 100))).endsInMs).toBe(RACE_MS.lastCall);
  expect((await enter(bob, code)).seat).toBe(seat);
  expect(placesIn(await report(bob, botRun(raceRun(seed), 700))).map(({ name }) => name)).toEqual([
    'Bob',
    'Ann',
  ]);
});

it('is started only by whoever came first of those present, with company, and not twice', async () => {
  const {
    racers: [ann, bob, cy],
    code,
  } = await lobby('Ann', 'Bob', 'Cy');
  await expectFailure(bob.send('startRace', { code }), 403, 'not-allowed');
  for (const { socket } of [ann, cy]) socket.close();
  await until(() => present(bob)).toEqual(['Bob']);
  await expectFailure(bob.send('startRace', { code }), 409, 'not-now', /needs 2/);
  await enter(cy, code);
  await until(() => present(bob)).toEqual(['Bob', 'Cy']);
  expect((await bob.call('startRace', { code })).racers.map(({ isRacing }) => isRacing)).toEqual([
    false,
    true,
    true,
  ]);
  await expectFailure(bob.send('startRace', { code }), 409, 'not-now', /under way/);
});

it('takes no result that is forged, of another course, from a latecomer or after the end', async () => {
  const {
    racers: [ann],
    code,
    start,
    join,
    clock,
  } = await lobby('Ann', 'Bob');
  const { seed } = await start();
  const run = botRun(raceRun(seed), 100);
  const send = (racer, replay) => racer.send('sendResult', { code, replay: writeReplay(replay) });
  await expectFailure(send(ann, { ...run, score: 50_000 }), 422, 'unproved');
  await expectFailure(send(ann, climb(100, { seed })), 422, 'unproved');
  await expectFailure(send(ann, botRun(raceRun(seed + 1), 100)), 409, 'not-now');
  await expectFailure(send(await enter(await join('Late'), code), run), 409, 'not-now');
  clock.now += RACE_MS.countdown + RACE_MS.longest + RACE_MS.grace + 1;
  await expectFailure(send(ann, run), 409, 'not-now', /over/);
});

it('seats thirty, and gives a newcomer the seat of one who has gone', async () => {
  const { join, clock } = await startService();
  const players = await Promise.all(Array.from({ length: 31 }, (_, index) => join(`P${index}`)));
  const { code } = await players[0].call('makeRoom', {});
  const answers = await Promise.all(players.slice(1).map((player) => player.call('joinRoom', { code })));
  expect(new Set(answers.map(({ seat }) => seat)).size).toBe(30);
  await expectFailure(players[0].send('joinRoom', { code }), 409, 'full');
  clock.now += RACE_MS.presence;
  expect((await players[0].call('joinRoom', { code })).room.racers).toHaveLength(30);
});

it('lets no socket in without a seat', async () => {
  const { code, join } = await lobby('Ann');
  await expect((await join('Spy')).connect(code)).rejects.toThrow('not-found');
});

it('goes on after a restart', async () => {
  const {
    racers: [ann],
    code,
    start,
    stop,
    place,
  } = await lobby('Ann', 'Bob');
  const { seed } = await start();
  await stop();
  ann.origin = (await startService({ place })).origin;
  expect((await ann.call('joinRoom', { code })).room).toMatchObject({ seed, round: 1 });
});

it.runIf(POSTGRES)('is served by two processes at once', async () => {
  const {
    racers: [ann],
    code,
    place,
    start,
  } = await lobby('Ann');
  const bob = await enter(await (await startService({ place })).join('Bob'), code);
  await until(() => present(ann)).toEqual(['Ann', 'Bob']);
  const { seed } = await start();
  await until(() => bob.room?.seed).toBe(seed);
  bob.socket.emit('position', [1, 2, 3]);
  await until(() => ann.positions).toEqual([[bob.seat, 1, 2, 3]]);
});
