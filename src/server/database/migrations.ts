// A released migration never changes: add the next one. Each is SQL that SQLite and PostgreSQL both take.
import { Migrator, sql, type Migration } from 'kysely';
import type { Queries } from './tables.ts';

// Scores and times are doubles, which hold them exactly and which both drivers read as numbers.
// Each statement can be run twice, as SQLite's migrations are not transactions.
const VERSION_1 = `
  create table if not exists write_lock (turn integer primary key);
  insert into write_lock values (1) on conflict do nothing;
  create table if not exists players (id text primary key, name text not null, is_name_hidden integer not null);
  create table if not exists runs (
    id text primary key, player text not null references players on delete cascade,
    digest text not null, trace text not null, board text, day text not null, course text, carries_out text,
    score double precision not null, is_slow integer not null, is_hidden integer not null,
    sent_at double precision not null, replay text not null, unique (player, digest));
  create index if not exists runs_by_trace on runs (trace);
  create table if not exists entries (
    list text not null, player text not null references players, score double precision not null, run text not null,
    primary key (player, list));
  create index if not exists entries_by_score on entries (list, score, player);
  create table if not exists bands (
    list text not null, lowest double precision not null, entries integer not null, primary key (list, lowest));
  create table if not exists clubs (code text primary key, name text not null, maker text not null references players);
  create index if not exists clubs_by_maker on clubs (maker);
  create table if not exists members (
    id text primary key, club text not null references clubs on delete cascade,
    player text not null references players on delete cascade,
    name text, is_removed integer not null, joined_at double precision not null, unique (club, player));
  create index if not exists members_by_player on members (player);
  create table if not exists contests (
    id text primary key, club text not null references clubs, mode text not null, rules integer not null,
    seed double precision not null, starts_at double precision not null, ends_at double precision not null);
  create index if not exists contests_by_club on contests (club, starts_at);
  create table if not exists rooms (
    code text primary key, revision integer not null, round integer not null, seed double precision not null,
    starts_at double precision not null, ends_at double precision not null, used_at double precision not null);
  create index if not exists rooms_by_use on rooms (used_at);
  create table if not exists racers (
    room text not null references rooms on delete cascade, player text not null references players on delete cascade,
    seat integer not null, socket text, seen_at double precision not null, is_racing integer not null, result text,
    primary key (room, player));
  create index if not exists racers_by_player on racers (player);
  create table if not exists links (
    id text primary key, player text not null references players on delete cascade,
    digest text not null, fragment text not null, preview text not null, unique (player, digest))`;

/** Socket.IO's adapter passes a message that is too long for NOTIFY through this. */
const ATTACHMENTS = `create table if not exists socket_io_attachments (
  id bigserial unique, created_at timestamptz default now(), payload bytea)`;

const running = (script: string): Migration => ({
  async up(queries) {
    for (const statement of script.split(';')) await sql.raw(statement).execute(queries);
  },
});

export async function migrate(queries: Queries, isPostgres: boolean): Promise<void> {
  const migrations = { '001': running(isPostgres ? `${VERSION_1}; ${ATTACHMENTS}` : VERSION_1) };
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db: queries, provider }).migrateToLatest();
  if (!error) return;
  const { message } = error as Error;
  const cause = /previously executed migration .* is missing/.test(message)
    ? 'it is from a newer Inkhop.'
    : message;
  throw new Error(`The database cannot be opened: ${cause}`, { cause: error });
}
