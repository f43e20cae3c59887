// What every route and socket must withstand.
import { once } from 'node:events';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writeReplay } from '../../src/engine/replay/replay-text.ts';
import { API, requestOf } from '../../src/entities/online/api.ts';
import { Caller } from '../../tools/host/caller.ts';
import { climb, expectFailure, post, startService } from './service.ts';

const ROUTES = Object.entries(API);
const MAKERS_ONLY = ['renameMember', 'removeMember', 'startContest', 'endContest', 'contestsCsv'];
const OPEN_TO_ANY_PLAYER = ['joinClub', 'joinRoom'];
const NO_LIMIT = { limits: { pointsPerMinute: { key: 1e9, address: 1e9 } } };

/** A club, a room, a run and a link, and input for any route that would be right from their owner. */
async function world(options?) {
  const service = await startService(options);
  const [owner, member] = await Promise.all(['Owner', 'Member'].map(service.join));
  const replay = writeReplay(climb(60));
  const club = await member.call('joinClub', { code: (await owner.call('makeClub', { name: 'Club' })).code });
  const room = await owner.call('makeRoom', {});
  await owner.call('joinRoom', room);
  const [run, link] = [
    await owner.call('sendRun', { replay }),
    await owner.call('makeLink', { fragment: replay }),
  ];
  const inputOf = (name) => {
    const { path, input } = API[name];
    const all = {
      ...{ name: 'Name', replay, fragment: replay, board: 'classic-1', period: 'day', day: '2026-12-30' },
      ...{ mode: 'classic', minutes: 5, member: club.members.find(({ isYou }) => isYou).id },
      code: path.includes('rooms') ? room.code : club.code,
      id: path.includes('runs') ? run.id : link.id,
    };
    return Object.fromEntries(Object.keys(input).map((key) => [key, all[key]]));
  };
  return { ...service, owner, member, room, inputOf };
}

describe.each(ROUTES)('%s', (name, { access, input, method, path }) => {
  it('answers a wrong key and bad input with the cause', async () => {
    const { origin, owner, member, stranger, join, inputOf } = await world();
    const good = inputOf(name);
    for (const key of ['', 'short', 'k'.repeat(257)]) {
      const request = new Caller(origin, key).send(name, good);
      if (access === 'anyone') expect((await request).status).toBe(200);
      else await expectFailure(request, 401, 'no-key');
    }
    if (access === 'player') await expectFailure(stranger().send(name, good), 403, 'unknown-player');
    if ('code' in input && !OPEN_TO_ANY_PLAYER.includes(name))
      await expectFailure((await join('Outsider')).send(name, good), 404, 'not-found');
    if (MAKERS_ONLY.includes(name)) await expectFailure(member.send(name, good), 403, 'not-allowed');

    for (const key of Object.keys(input))
      await expectFailure(owner.send(name, { ...good, [key]: '\0\u202e' }), 400, 'bad-input');
    for (const key of ['id', 'code', 'member'].filter((key) => path.includes(`:${key}`)))
      await expectFailure(owner.send(name, { ...good, [key]: 'XXXXXXXXX' }), 404, 'not-found');
    if (method === 'GET') return;
    const headers = { Authorization: `Bearer ${owner.key}`, 'Content-Type': 'application/json' };
    const raw = (body) => fetch(origin + requestOf(name, good).path, { method, headers, body });
    await expectFailure(raw('{"cut'), 400, 'bad-input', /JSON/);
    if (!('replay' in input || 'fragment' in input))
      await expectFailure(raw(`"${'x'.repeat(2000)}"`), 413, 'too-large');
  });
});

it('describes every route in OpenAPI, serves the game and its configuration, and nothing else', async () => {
  const { origin } = await startService({ config: { muted: true } });
  const { paths } = await (await fetch(`${origin}/api/openapi.json`)).json();
  const operations = Object.values(paths).flatMap(Object.values);
  expect(operations.map(({ operationId }) => operationId).sort()).toEqual(Object.keys(API).sort());
  expect(paths['/api/runs'].post.requestBody.content['application/json'].schema.required).toEqual(['replay']);
  expect(await (await fetch(`${origin}/inkhop.config.json`)).json()).toEqual({ muted: true, server: './' });
  expect(await (await fetch(`${origin}/`)).text()).toBe('the game');
  await expectFailure(fetch(`${origin}/api/nothing`), 404, 'not-found');
  await expectFailure(fetch(`${origin}/api/runs/%E0%A4%A`), 400, 'bad-input');
});

describe('the rates', () => {
  it('stop one key that floods, and leave the others at its address alone', async () => {
    const { stranger } = await startService({ limits: { pointsPerMinute: { key: 3, address: 6 } } });
    const [flooder, ask] = [stranger(), (player) => player.send('board', { board: 'arcade-2' })];
    for (let count = 0; count < 9; count++) await ask(flooder);
    const { headers } = await expectFailure(ask(flooder), 429, 'too-fast', /key/);
    expect(Number(headers.get('Retry-After'))).toBeGreaterThan(0);
    for (let count = 0; count < 3; count++) expect((await ask(stranger())).status).toBe(200);
    await expectFailure(ask(stranger()), 429, 'too-fast', /address/);
  });

  it('count a large body as many requests', async () => {
    const player = (await startService({ limits: { pointsPerMinute: { key: 30, address: 99 } } })).stranger();
    const send = () => player.send('sendRun', { replay: 'x'.repeat(200_000) });
    await expectFailure(send(), 400, 'bad-input');
    await expectFailure(send(), 429, 'too-fast');
  });

  it('let a class of forty behind one address join and send a run at the same moment', async () => {
    const { join } = await startService();
    const pupils = await Promise.all(Array.from({ length: 40 }, (_, index) => join(`P${index}`)));
    await Promise.all(pupils.map((pupil, seed) => post(pupil, climb(60, { seed }))));
    expect((await pupils[0].call('board', { board: 'classic-1' })).count).toBe(40);
  });
});

describe('seeded fuzzing', () => {
  const anyText = fc.string({ unit: 'binary', maxLength: 30 });
  const anyValue = fc.oneof(
    anyText,
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(1e308, -1, '2026-02-31', '0000-01-01', "' or ''='"),
  );

  it('of the routes gets no fault', async () => {
    const { owner, inputOf } = await world(NO_LIMIT);
    const lasting = Object.keys(API).filter((name) => !['deletePlayer', 'leaveClub'].includes(name));
    const call = fc.tuple(fc.constantFrom(...lasting), fc.nat(), anyValue);
    const statuses = new Set();
    const holds = async ([name, pick, value]) => {
      const input = inputOf(name);
      const keys = Object.keys(input);
      const key = keys[pick % (keys.length + 1)] ?? '__proto__';
      const isInPath = API[name].method === 'GET' || API[name].path.includes(`:${key}`);
      const response = await owner.send(name, {
        ...input,
        [key]: isInPath && typeof value === 'object' ? JSON.stringify(value) : value,
      });
      await response.arrayBuffer();
      statuses.add(response.status);
      expect(response.status).toBeLessThan(500);
    };
    await fc.assert(fc.asyncProperty(call, holds), { seed: 1, numRuns: 400 });
    expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 404]));
  });

  it("of a socket's messages and raw packets leaves the room working", async () => {
    const { owner, room } = await world(NO_LIMIT);
    const event = fc.oneof(fc.constantFrom('position', 'room', 'error', 'disconnect', '__proto__'), anyValue);
    const packet = fc.oneof(
      fc.tuple(event, anyValue).map((message) => `2${JSON.stringify(message)}`),
      fc.tuple(fc.integer({ min: 0, max: 9 }), anyText).map((parts) => parts.join('')),
      fc.constantFrom(
        '51-["position",{"_placeholder":true,"num":9}]',
        '2["position"]',
        `2["${'x'.repeat(2000)}"]`,
      ),
      fc.uint8Array(),
    );
    for (const packets of fc.sample(fc.array(packet, { minLength: 3, maxLength: 6 }), {
      seed: 1,
      numRuns: 60,
    })) {
      const socket = await owner.connect(room.code);
      const closed = once(socket, 'disconnect');
      for (const data of packets) socket.io.engine.write(data);
      socket.io.engine.close();
      await closed;
    }
    const socket = await owner.connect(room.code);
    const heard = new Promise((resolve) =>
      socket.on('positions', (positions) => positions.at(-1)[1] === 77 && resolve(true)),
    );
    socket.emit('position', [77, 0, 0]);
    expect(await heard).toBe(true);
    socket.close();
  });
});
