import { io, type Socket } from 'socket.io-client';
import { Signal } from '../../../engine/host/signal.ts';
import {
  LIVE_PATH,
  type Position,
  type Racer,
  type RacerMessages,
  type Room,
  type RoomMessages,
} from '../../../entities/online/race.ts';
import type { Online } from '../online.ts';
import { ServerError } from '../server.ts';
import { Trail } from './trail.ts';

const RETRY_MS = 1500;

/** A seat in a room, which it takes again whenever the connection is lost. */
export class LiveRoom {
  room: Room | undefined;
  /** Why there is no seat to be had. */
  refusal: unknown;
  /** The others in this round, by seat. */
  readonly trails = new Map<number, Trail>();
  readonly changed = new Signal();
  private readonly socket: Socket<RoomMessages, RacerMessages>;
  private seat: number | undefined;
  private arrivedAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isClosed = false;

  constructor(
    private readonly online: Online,
    readonly code: string,
  ) {
    const { origin, pathname } = new URL(LIVE_PATH, online.server);
    const auth = { key: online.player?.key, code };
    this.socket = io(origin, {
      path: pathname,
      transports: ['websocket'],
      auth,
      autoConnect: false,
      reconnection: false,
      forceNew: true,
    });
    this.socket.on('room', this.take);
    this.socket.on('positions', (positions) => {
      for (const [seat, ...position] of positions) if (seat !== this.seat) this.trailOf(seat).add(position);
    });
    this.socket.on('connect', () => this.changed.send());
    this.socket.on('connect_error', () => this.enterLater());
    this.socket.on('disconnect', () => this.enterLater());
    void this.enter();
  }

  get isConnected(): boolean {
    return this.socket.connected;
  }

  get own(): Racer | undefined {
    return this.room?.racers.find(({ seat }) => seat === this.seat);
  }

  get startsInMs(): number {
    return (this.room?.startsInMs ?? 0) - (performance.now() - this.arrivedAt);
  }

  get endsInMs(): number {
    return (this.room?.endsInMs ?? 0) - (performance.now() - this.arrivedAt);
  }

  /** It is dropped while there is no connection. */
  send(position: Position): void {
    this.socket.volatile.emit('position', position);
  }

  /** Copies of the room come by the socket and in answers, in any order. */
  readonly take = (room: Room): void => {
    if (room.revision <= (this.room?.revision ?? -1)) return;
    if (room.round !== this.room?.round) this.trails.clear();
    [this.room, this.arrivedAt] = [room, performance.now()];
    this.changed.send();
  };

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.socket.close();
  }

  private trailOf(seat: number): Trail {
    const trail = this.trails.get(seat) ?? new Trail();
    this.trails.set(seat, trail);
    return trail;
  }

  private async enter(): Promise<void> {
    try {
      const { seat, room } = await this.online.call('joinRoom', { code: this.code });
      if (this.isClosed) return;
      this.seat = seat;
      this.take(room);
      this.socket.connect();
    } catch (error) {
      if (error instanceof ServerError && ['away', 'strange'].includes(error.cause)) this.enterLater();
      else this.refusal = error;
      if (!this.isClosed) this.changed.send();
    }
  }

  private enterLater(): void {
    if (this.isClosed) return;
    this.socket.close();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.enter(), RETRY_MS);
    this.changed.send();
  }
}
