// A room lives in the database, so any process can serve any racer, and a race outlasts a restart.
import { ROOM_CODE_LENGTH } from '../../entities/online/codes.ts';
import { leaderOf, RACERS, type RaceResult, type Room } from '../../entities/online/race.ts';
import type { Context } from '../context.ts';
import type { Queries, RacerRow, RoomRow } from '../database/tables.ts';
import { Failure, found } from '../failure.ts';
import { newCode } from '../ids.ts';

export const RACE_MS = {
  countdown: 5000,
  longest: 240_000,
  /** What the others have left once one has finished, or once only those who dropped out are awaited. */
  lastCall: 45_000,
  /** For a replay that was cut off at the end to arrive. */
  grace: 15_000,
  /** A racer whose process has not vouched for them in this long is away. */
  presence: 25_000,
  unusedRoom: 24 * 3_600_000,
};

export interface Seat {
  readonly code: string;
  readonly player: string;
}

/** A room as a change finds it. */
interface Found {
  readonly queries: Queries;
  readonly row: RoomRow;
  readonly racers: readonly (RacerRow & { name: string })[];
  readonly room: Room;
}

export class Rooms {
  constructor(
    private readonly context: Context,
    /** Hears of each change, once it is stored. */
    private readonly changed: (room: Room) => void,
  ) {}

  async make(): Promise<string> {
    const now = this.context.now();
    const code = newCode(ROOM_CODE_LENGTH);
    const { numInsertedOrUpdatedRows: added } = await this.context.database.write(async (queries) => {
      await queries
        .deleteFrom('rooms')
        .where('used_at', '<', now - RACE_MS.unusedRoom)
        .execute();
      return queries
        .insertInto('rooms')
        .values({ code, revision: 0, round: 0, seed: 0, starts_at: 0, ends_at: 0, used_at: now })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
    });
    return added ? code : this.make();
  }

  /** In a full room, a newcomer gets the seat of one who is away and not racing. */
  async join({ code, player }: Seat): Promise<{ seat: number; room: Room }> {
    let seat = 0;
    const room = await this.change(code, async ({ queries, racers, room }) => {
      const own = racers.find((racer) => racer.player === player);
      seat = own?.seat ?? (racers.at(-1)?.seat ?? 0) + 1;
      if (own) return;
      if (racers.length >= RACERS.most) {
        const away = room.racers.find(
          ({ isPresent, isRacing }) => !isPresent && !(isRacing && room.endsInMs > 0),
        );
        if (!away) throw new Failure('full', `A room has at most ${RACERS.most} racers.`);
        await queries.deleteFrom('racers').where('room', '=', code).where('seat', '=', away.seat).execute();
      }
      // They count as present from now, so that the next to come can't take the seat before their socket connects.
      await queries
        .insertInto('racers')
        .values({ room: code, player, seat, seen_at: this.context.now(), is_racing: 0 })
        .execute();
    });
    return { seat, room };
  }

  /** The player's seat and their room. Throws unless they have joined it. */
  async find({ code, player }: Seat): Promise<{ seat: number; room: Room }> {
    const { racers, room } = await this.read(this.context.database.read, code);
    return { seat: ownOf(racers, player).seat, room };
  }

  connect({ code, player }: Seat, socket: string): Promise<Room> {
    return this.change(code, ({ queries }) =>
      racersIn(queries, code)
        .set({ socket, seen_at: this.context.now() })
        .where('player', '=', player)
        .execute(),
    );
  }

  /** Does nothing if the player has connected again since. */
  disconnect(code: string, socket: string): Promise<Room> {
    return this.change(code, ({ queries }) =>
      racersIn(queries, code).set({ seen_at: 0 }).where('socket', '=', socket).execute(),
    );
  }

  vouchFor(code: string, players: readonly string[]): Promise<Room> {
    return this.change(code, ({ queries }) =>
      racersIn(queries, code).set({ seen_at: this.context.now() }).where('player', 'in', players).execute(),
    );
  }

  start({ code, player }: Seat): Promise<Room> {
    return this.change(code, async ({ queries, row, racers, room }) => {
      if (leaderOf(room)?.seat !== ownOf(racers, player).seat)
        throw new Failure('not-allowed', 'Only the one who came first may start a race.');
      if (room.endsInMs > 0) throw new Failure('not-now', 'A race is under way.');
      const present = room.racers.filter(({ isPresent }) => isPresent).map(({ seat }) => seat);
      if (present.length < RACERS.fewest)
        throw new Failure('not-now', `A race needs ${RACERS.fewest} racers.`);
      await racersIn(queries, code).set({ is_racing: 0, result: null }).execute();
      await racersIn(queries, code).set({ is_racing: 1 }).where('seat', 'in', present).execute();
      const starts_at = this.context.now() + RACE_MS.countdown;
      await queries
        .updateTable('rooms')
        .set({
          round: row.round + 1,
          seed: this.context.newSeed(),
          starts_at,
          ends_at: starts_at + RACE_MS.longest,
        })
        .where('code', '=', code)
        .execute();
    });
  }

  /** `seed` is that of the replay, which arrived at `sentAt`. */
  report({ code, player }: Seat, result: RaceResult, seed: number, sentAt: number): Promise<Room> {
    return this.change(code, async ({ queries, row, racers }) => {
      const own = ownOf(racers, player);
      if (!own.is_racing || seed !== row.seed)
        throw new Failure('not-now', 'The replay is not of your race.');
      if (own.result !== null) return;
      if (sentAt > row.ends_at + RACE_MS.grace) throw new Failure('not-now', 'The race is over.');
      await racersIn(queries, code)
        .set({ result: JSON.stringify(result) })
        .where('player', '=', player)
        .execute();
    });
  }

  private async change(code: string, apply: (found: Found) => Promise<unknown>): Promise<Room> {
    const changed = await this.context.database.write(async (queries) => {
      await apply(await this.read(queries, code));
      const { row, room } = await this.read(queries, code);
      const now = this.context.now();
      const [revision, ends_at] = [row.revision + 1, Math.min(row.ends_at, now + timeLeft(room))];
      await queries
        .updateTable('rooms')
        .set({ revision, ends_at, used_at: now })
        .where('code', '=', code)
        .execute();
      return { ...room, revision, endsInMs: ends_at - now };
    });
    this.changed(changed);
    return changed;
  }

  private async read(queries: Queries, code: string): Promise<Found> {
    const row = found(
      await queries.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst(),
      'room',
    );
    const racers = await queries
      .selectFrom('racers')
      .innerJoin('players', 'players.id', 'racers.player')
      .selectAll('racers')
      .select('name')
      .where('room', '=', code)
      .orderBy('seat')
      .execute();
    return { queries, row, racers, room: describe(row, racers, this.context.now()) };
  }
}

const racersIn = (queries: Queries, code: string) => queries.updateTable('racers').where('room', '=', code);

const ownOf = (racers: Found['racers'], player: string) =>
  found(
    racers.find((racer) => racer.player === player),
    'room of yours',
  );

function describe(
  { code, revision, round, seed, starts_at, ends_at }: RoomRow,
  racers: Found['racers'],
  now: number,
): Room {
  return {
    code,
    revision,
    round,
    seed,
    startsInMs: starts_at - now,
    endsInMs: ends_at - now,
    racers: racers.map(({ seat, name, seen_at, is_racing, result }) => ({
      seat,
      name,
      isPresent: seen_at > now - RACE_MS.presence,
      isRacing: is_racing === 1,
      result: result === null ? undefined : (JSON.parse(result) as RaceResult),
    })),
  };
}

/** The longest that the race may go on from now. */
function timeLeft({ racers }: Room): number {
  const awaited = racers.filter(({ isRacing, result }) => isRacing && !result);
  if (awaited.length === 0) return 0;
  const areAllAway = awaited.every(({ isPresent }) => !isPresent);
  return racers.some(({ result }) => result && (result.hasFinished || areAllAway))
    ? RACE_MS.lastCall
    : Infinity;
}
