import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { writeReplay } from '../../src/engine/replay/replay-text.ts';
import { raceRun } from '../../src/entities/online/race.ts';
import { Caller } from '../../tools/host/caller.ts';
import { killUnderLoad } from '../../tools/host/kills.ts';
import { placeFlags } from '../../tools/host/process.ts';
import { botRun } from '../../tools/host/replays.ts';
import { POSTGRES } from '../../tools/host/scratch.ts';
import { test } from './host.ts';
import { expect, PHONE, SHORT_CLASSIC } from './player.ts';

test.describe.configure({ timeout: 240_000 });
test.use({ reducedMotion: 'reduce' });

const linkOf = (guest) => guest.page.locator('input[name="link"]').inputValue();
const inEnglish = (score) => score.toLocaleString('en');

async function named(origin, name) {
  const caller = new Caller(origin);
  await caller.call('setName', { name });
  return caller;
}

test('a class holds a contest, through a restart of the server, and gets its standings', async ({
  hosting,
}) => {
  const place = await hosting.place();
  const host = await hosting.start(place);
  const teacher = await hosting.guest(`${host.origin}/`);
  await teacher.press('together');
  await teacher.agree('Teacher');
  await teacher.pressEach('clubs', 'make-club');
  await teacher.sees('ask-name');
  await teacher.type('name', 'Class <4>');
  await teacher.pressEach('save', 'invite');
  const link = await linkOf(teacher);
  await teacher.pressEach('back', 'new-contest', 'mode-classic', 'start');
  await teacher.sees('club');
  const exportPlace = await teacher.centreOf('export');
  await teacher.press('projector');

  const ann = await hosting.guest(link, PHONE);
  await ann.agree('<i>Ann</i>');
  await ann.press('play');
  const annsScore = await ann.pauseAfter(60);
  const { seed } = JSON.parse(await ann.stored('inkhop.run')).run;
  const bob = await named(host.origin, 'Bob');
  await bob.call('joinClub', { code: link.split('=')[1] });
  const bobs = botRun({ mode: 'classic', rules: 1, seed }, 4000, 'skilled');
  await bob.call('sendRun', { replay: writeReplay(bobs) });

  await host.stop('SIGKILL');
  await ann.press('home');
  await expect(ann.menu).toContainText("The server isn't answering");
  await hosting.start(place, host.port);
  const standings = teacher.page.locator('#projector li');
  await expect(standings).toHaveText([`1Bob${inEnglish(bobs.score)}`, `2<i>Ann</i>${inEnglish(annsScore)}`]);
  await expect(ann.menu).toContainText(inEnglish(bobs.score));
  expect(JSON.parse(await ann.stored('inkhop.online')).unsent).toEqual([]);

  await teacher.page.keyboard.press('Escape');
  await expect(teacher.menu).toContainText('Bob');
  expect(await teacher.centreOf('export')).toEqual(exportPlace);
  await teacher.pressEach('members', 'member-2');
  await teacher.sees('ask-name');
  await teacher.type('name', 'Ann B.');
  await teacher.press('save');
  await teacher.sees('members');
  await teacher.pressEach('member-3', 'remove', 'confirm');
  await teacher.sees('members');
  await teacher.pressEach('back', 'end-contest', 'confirm');
  const [download] = await Promise.all([teacher.page.waitForEvent('download'), teacher.press('export')]);
  const lines = readFileSync(await download.path(), 'utf8').split('\r\n');
  expect(lines).toEqual([
    expect.stringMatching(/^\ufeff"contest"/),
    expect.stringContaining(`,1,"Ann B.",${annsScore},`),
    '',
  ]);
  await expect(ann.menu).toContainText('final standings');
});

test('a live race, with a drop-out who comes back, ends on the right podium', async ({ hosting }) => {
  const place = await hosting.place(POSTGRES);
  const first = await hosting.start(place);
  const second = POSTGRES ? await hosting.start(place) : first;
  const ann = await hosting.guest(`${first.origin}/`);
  await ann.press('together');
  await ann.agree('Ann');
  await ann.pressEach('rooms', 'make-room', 'invite');
  const code = (await linkOf(ann)).split('=')[1];
  await ann.press('back');

  const bob = await hosting.guest(`${second.origin}/`, PHONE);
  await bob.press('together');
  await bob.agree('Bob');
  await bob.press('rooms');
  await bob.type('code', ` ${code.toLowerCase()}`);
  await bob.press('join');
  const cy = await named(second.origin, 'Cy');
  await cy.call('joinRoom', { code });
  const socket = await cy.connect(code);
  const seatsSeen = new Set();
  socket.on('positions', (positions) => positions.forEach(([seat]) => seatsSeen.add(seat)));
  await expect(bob.menu).toContainText(/Ann.*Bob.*Cy.*Ann starts the race/s);

  await ann.press('start');
  const [annsHeight, bobsHeight] = await Promise.all([ann.pauseAfter(30), bob.pauseAfter(100)]);
  await expect.poll(() => [...seatsSeen].sort()).toEqual([1, 2]);
  const { tick } = await bob.snapshot();
  await bob.page.goto('about:blank');
  await ann.press('home');
  await expect(ann.menu).toContainText(/Bob\s*away/);

  await bob.visit(`${second.origin}/?debug=quiet`);
  await bob.sees('pause');
  expect((await bob.snapshot()).tick).toBe(tick);
  expect((await bob.controls()).map(({ name }) => name)).not.toContain('restart');
  await bob.press('home');
  const { room } = await cy.call('joinRoom', { code });
  const cys = botRun(raceRun(room.seed), 2500, 'skilled');
  await cy.call('sendResult', { code, replay: writeReplay(cys) });

  const heights = { Ann: annsHeight, Bob: bobsHeight, Cy: cys.score };
  const order = Object.entries(heights).sort(([, a], [, b]) => b - a);
  const table = new RegExp(order.map(([name, height]) => `${name}\\s*${inEnglish(height)}`).join('.*'), 's');
  for (const racer of [ann, bob]) {
    await racer.sees('podium');
    await expect(racer.menu).toContainText(table);
  }
  await ann.press('start');
  await bob.sees('play');
  expect((await cy.call('joinRoom', { code })).room.round).toBe(2);
  socket.close();
});

test('a run goes to the boards only once its player agrees, is shared by a short link, and can be deleted', async ({
  hosting,
}) => {
  const place = await hosting.place();
  const { origin } = await hosting.start(place);
  const rival = await named(origin, 'Rival');
  const rivals = botRun({ mode: 'classic', rules: 1, seed: 1 }, 3000, 'skilled');
  await rival.call('sendRun', { replay: writeReplay(rivals) });
  const names = async () => (await rival.call('board', { board: 'classic-1' })).top.map(({ name }) => name);

  const ann = await hosting.guest(`${origin}/`);
  const calls = [];
  ann.page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
  await ann.visit(`${origin}/?debug=quiet${SHORT_CLASSIC}`);
  await ann.fallOff();
  await ann.pressEach('home', 'together');
  await ann.sees('welcome');
  expect(calls).toEqual([]);
  await ann.agree('sh1t');
  await expect(ann.menu).toContainText("isn't allowed");
  await ann.agree('Ann');
  await expect.poll(names).toEqual(['Rival', 'Ann']);

  await ann.visit(`${origin}/?debug=quiet${SHORT_CLASSIC}`);
  await ann.fallOff();
  await expect(ann.menu).toContainText("No. 2 on the day's board");
  const { score } = await ann.snapshot();
  await ann.pressEach('share', 'short-link');
  await expect.poll(() => linkOf(ann)).toMatch(/\/s\/\w{12}$/);
  const friend = await hosting.guest(`${origin}/`);
  await friend.page.goto(await linkOf(ann));
  await expect(friend.menu).toContainText(inEnglish(score));

  await ann.pressEach('back', 'home', 'together', 'boards', 'next-table', 'next-table', 'next-table');
  await expect(ann.menu).toContainText('You are No. 2 of 2.');
  await ann.press('entry-1');
  await ann.centreOf('watch');
  await expect(ann.menu).toContainText(new RegExp(`Rival.*${inEnglish(rivals.score)}`, 's'));
  await ann.pressEach('back', 'back', 'delete', 'confirm');
  await ann.sees('start');
  expect([await names(), await ann.stored('inkhop.online')]).toEqual([
    ['Rival'],
    '{"version":1,"unsent":[]}',
  ]);

  const command = (...words) =>
    execFileSync('node', ['lib/src/cli.js', 'host', ...words, ...placeFlags(place)], { encoding: 'utf8' });
  expect(command('runs', 'Rival')).toContain(`classic-1\t${rivals.score}`);
  command('hide-name', 'Rival');
  expect(await names()).toEqual(['']);
});

test('no screen of playing together clips its text, in any language', async ({ hosting }) => {
  const { origin } = await hosting.start(await hosting.place());
  const others = await Promise.all(
    Array.from({ length: 9 }, (_, index) => named(origin, `Maximiliane Oberg ${index}`)),
  );
  const guest = await hosting.guest(`${origin}/`, {
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 0.25,
    reducedMotion: 'reduce',
  });
  const clipped = new Set();
  /** Presses each of `names`, and looks at the screen that has the button `last`. */
  const look = async (names, last) => {
    await guest.pressEach(...names.split(' ').filter(Boolean));
    await guest.centreOf(last);
    for (const fault of await guest.page.evaluate(() => inkhop.clippedText())) clipped.add(fault);
  };
  const codeOf = async () => (await linkOf(guest)).split('=')[1];
  const sendAll = (name, input, spec) =>
    Promise.all(
      others.map((other, index) =>
        other.call(name, { ...input, replay: writeReplay(botRun(spec, 60 + 20 * index)) }),
      ),
    );

  await look('', 'together');
  await look('together', 'agree');
  await guest.agree('Maximiliane Oberg');
  await look('', 'rooms');
  await look('delete', 'confirm');
  await look('back clubs', 'make-club');
  await look('make-club', 'save');
  await guest.type('name', 'Mrs Oberg’s class 4b');
  await look('save', 'new-contest');
  await look('invite', 'copy');
  const code = await codeOf();
  await Promise.all(others.map((other) => other.call('joinClub', { code })));
  await look('back new-contest', 'start');
  await look('start', 'play');
  const { mode, rules, seed } = (await others[0].call('club', { code })).contest;
  await sendAll('sendRun', {}, { mode, rules, seed, isSlow: true });
  await sendAll('sendRun', {}, { mode, rules, seed: 1 });
  await expect(guest.menu).toContainText('slower game');
  await look('', 'export');
  await look('boards', 'next-page');
  await look('back members', 'member-10');
  await look('member-2', 'remove');
  await look('back leave', 'confirm');
  await look('back back back', 'club-1');
  await look('back rooms', 'make-room');
  await guest.pressEach('make-room', 'invite');
  const room = { code: await codeOf() };
  for (const other of others) await other.call('joinRoom', room);
  const sockets = await Promise.all(others.map((other) => other.connect(room.code)));
  await look('back', 'next-page');
  await guest.press('start');
  await look('pause', 'home');
  await look('home', 'invite');
  await sendAll('sendResult', room, raceRun((await others[0].call('joinRoom', room)).room.seed));
  await look('', 'start');
  for (const socket of sockets) socket.close();
  expect([...clipped]).toEqual([]);
});

test('a server that is killed under load loses no run that it acknowledged', async ({ hosting }) => {
  const { acknowledged, lost, unranked } = await killUnderLoad(await hosting.place(), 3);
  expect([acknowledged >= 3, lost, unranked]).toEqual([true, 0, 0]);
});
