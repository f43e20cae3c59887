import { setTimeout } from 'node:timers/promises';
import { POSITION_MS, RACERS } from '../../../src/entities/online/race.ts';
import { Caller, type RaceSocket } from '../caller.ts';
import { latencyRow, memoryRow, withHost, type Row } from './rows.ts';

const ROOMS = 10;
/** Long enough for each room to be vouched for twice. */
const RACE_MS = 20_000;
const GOAL_MS = 100;

async function fillRoom(origin: string): Promise<RaceSocket[]> {
  const sockets = [];
  let code;
  while (sockets.length < RACERS.most) {
    const racer = new Caller(origin);
    await racer.call('setName', { name: `Racer ${sockets.length}` });
    code ??= (await racer.call('makeRoom', {})).code;
    await racer.call('joinRoom', { code });
    sockets.push(await racer.connect(code));
  }
  return sockets;
}

/** A position's tick is the time at which it was sent, in this process's milliseconds. */
export const benchRacers = (): Promise<Row[]> =>
  withHost(async (host) => {
    const sockets = (await Promise.all(Array.from({ length: ROOMS }, () => fillRoom(host.origin)))).flat();
    const delays: number[] = [];
    let sent = 0;
    const end = performance.now() + RACE_MS;
    const race = async (socket: RaceSocket, index: number): Promise<void> => {
      socket.on('positions', (positions) => {
        const now = performance.now();
        for (const [, sentAt] of positions) delays.push(now - sentAt);
      });
      await setTimeout((index * 7) % POSITION_MS);
      for (; performance.now() < end; sent++) {
        socket.emit('position', [Math.floor(performance.now()), 270, 12_345]);
        await setTimeout(POSITION_MS);
      }
      await setTimeout(5 * GOAL_MS);
    };
    await Promise.all(sockets.map(race));
    const memory = memoryRow(`${sockets.length} racers`, host);
    for (const socket of sockets) socket.close();
    return [
      latencyRow(`Relay among ${sockets.length} racers`, delays, GOAL_MS),
      {
        figure: 'Positions that arrived',
        value: `${((100 * delays.length) / (sent * RACERS.most)).toFixed(2)}%`,
      },
      memory,
    ];
  });
