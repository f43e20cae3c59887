// The sockets of the rooms. They tell who is present, and pass on where each hopper is.
import type { Server as HttpServer } from 'node:http';
import { createAdapter } from '@socket.io/postgres-adapter';
import { Server, type Socket } from 'socket.io';
import * as v from 'valibot';
import { API, Key } from '../../entities/online/api.ts';
import {
  LIVE_PATH,
  Position,
  type RacerMessages,
  type RoomMessages,
  type SeatPosition,
} from '../../entities/online/race.ts';
import type { Context } from '../context.ts';
import { Failure } from '../failure.ts';
import type { Rates } from '../http/rates.ts';
import { digestOf } from '../ids.ts';
import { Rooms, type Seat } from './rooms.ts';

type Seated = Seat & { readonly seat: number };
type RacerSocket = Socket<RacerMessages, RoomMessages, Record<string, never>, Seated>;

const Handshake = v.object({ key: Key, ...API.joinRoom.input });
/** Positions go out together this often, as one message for each racer would be thirty times as many. */
const BATCH_MS = 33;
const VOUCH_MS = 10_000;
const PING_MS = 5000;
const MOST_MESSAGE_BYTES = 1000;

const logFault = (error: unknown): void => {
  if (!(error instanceof Failure)) console.error(error);
};

export class Relay {
  readonly rooms: Rooms;
  private readonly io: Server<RacerMessages, RoomMessages, Record<string, never>, Seated>;
  /** By room. */
  private readonly batches = new Map<string, SeatPosition[]>();
  private readonly timers = [
    setInterval(() => this.sendBatches(), BATCH_MS),
    setInterval(() => this.vouch(), VOUCH_MS),
  ];
  /** The changes to rooms that are under way, and that no request waits for. */
  private readonly changes = new Set<Promise<unknown>>();
  private isStopping = false;

  constructor(
    server: HttpServer,
    private readonly context: Context,
    private readonly rates: Rates,
  ) {
    const { pool } = context.database;
    this.io = new Server(server, {
      path: `/${LIVE_PATH}`,
      // Without long polling, a balancer may send a racer to any process.
      transports: ['websocket'],
      serveClient: false,
      maxHttpBufferSize: MOST_MESSAGE_BYTES,
      connectTimeout: PING_MS,
      pingInterval: PING_MS,
      pingTimeout: 2 * PING_MS,
      ...(pool && { adapter: createAdapter(pool, { errorHandler: logFault }) }),
    });
    this.rooms = new Rooms(context, (room) => this.io.to(room.code).emit('room', room));
    this.io.use((socket, next) => {
      this.admit(socket).then(
        () => next(),
        (error: unknown) => {
          logFault(error);
          next(new Error(error instanceof Failure ? error.cause : 'fault'));
        },
      );
    });
    this.io.on('connection', (socket) => this.serve(socket));
  }

  /** Racers keep their place, and connect again to this process or another. */
  async stop(): Promise<void> {
    this.isStopping = true;
    this.timers.forEach(clearInterval);
    await Promise.all(this.changes);
    await this.io.sockets.adapter.close();
    this.io.engine.close();
  }

  private async admit(socket: RacerSocket): Promise<void> {
    const { success, output } = v.safeParse(Handshake, socket.handshake.auth);
    if (!success) throw new Failure('bad-input', 'A socket needs a key and a code.');
    const seat = { code: output.code, player: digestOf(output.key) };
    await this.rates.charge(socket.handshake.address, seat.player);
    socket.data = { ...seat, seat: (await this.rooms.find(seat)).seat };
  }

  private serve(socket: RacerSocket): void {
    const { code, seat } = socket.data;
    const { now, limits } = this.context;
    let [second, count] = [0, 0];
    void socket.join(code);
    const connected = this.inBackground(() => this.rooms.connect(socket.data, socket.id));
    socket.on('error', () => socket.disconnect(true));
    socket.on('position', (position: unknown) => {
      const thisSecond = Math.floor(now() / 1000);
      [second, count] = [thisSecond, thisSecond === second ? count + 1 : 1];
      if (count > limits.positionsPerSecond || !v.is(Position, position)) return;
      const batch = this.batches.get(code) ?? [];
      batch.push([seat, ...position]);
      this.batches.set(code, batch);
    });
    socket.on('disconnect', () => {
      void connected.then(() => this.inBackground(() => this.rooms.disconnect(code, socket.id)));
    });
  }

  private async inBackground(change: () => Promise<unknown>): Promise<void> {
    if (this.isStopping) return;
    const done = change().catch(logFault);
    this.changes.add(done);
    await done;
    this.changes.delete(done);
  }

  private sendBatches(): void {
    for (const [code, batch] of this.batches) this.io.to(code).volatile.emit('positions', batch);
    this.batches.clear();
  }

  /** A process that is killed can't say that its racers have gone, so presence lapses unless it is renewed. */
  private vouch(): void {
    const players = new Map<string, string[]>();
    for (const { data } of this.io.sockets.sockets.values())
      players.set(data.code, [...(players.get(data.code) ?? []), data.player]);
    for (const [code, present] of players) void this.inBackground(() => this.rooms.vouchFor(code, present));
  }
}
