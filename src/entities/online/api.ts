// Every route of the service. The server's checks, the page's calls and the OpenAPI document are made from this.
import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../../engine/replay/replay.ts';
import { Count, Day, Seed } from '../../engine/sim/stored-format.ts';
import { CONTEST_MODES, PERIODS } from './boards.ts';
import { tidyCode } from './codes.ts';
import { tidyName } from './names.ts';
import { Room } from './race.ts';

/** Why a request fails, and the status that each gets. The page words them from `assets/text`. */
export const CAUSES = {
  'bad-input': 400,
  'no-key': 401,
  'unknown-player': 403,
  'not-allowed': 403,
  removed: 403,
  'not-found': 404,
  full: 409,
  'too-many': 409,
  'not-now': 409,
  'too-large': 413,
  'rude-name': 422,
  unproved: 422,
  newer: 422,
  'too-fast': 429,
  fault: 500,
  busy: 503,
} as const;

export type Cause = keyof typeof CAUSES;

export const Failure = v.object({
  error: v.pipe(v.string(), v.description('The cause, in English.')),
  cause: v.picklist(Object.keys(CAUSES) as Cause[]),
});

export const Key = v.pipe(v.string(), v.regex(/^[!-~]{32,256}$/));
export const MAX_CONTEST_MINUTES = 7 * 24 * 60;

const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,32}$/));
const Code = v.pipe(v.string(), v.transform(tidyCode), v.regex(/^[\dA-Z]{1,16}$/));
const Name = v.pipe(v.string(), v.transform(tidyName), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH));
const ReplayText = v.pipe(v.string(), v.description('A replay: `replay=…`, or a link that holds one.'));

const Entry = v.object({
  place: Count,
  /** Empty where the host has hidden it. */
  name: v.string(),
  score: Count,
  run: Id,
  isYou: v.boolean(),
  isSlow: v.boolean(),
});

const BoardChoice = {
  board: v.pipe(v.string(), v.regex(/^[a-z]{1,20}-\d{1,4}(-slow)?$/)),
  period: v.optional(v.picklist(PERIODS), 'all'),
  day: v.optional(
    v.pipe(Day, v.description("The date whose day or week is meant. The host's today by default.")),
  ),
};

/** `top` and `around`, the entries next to the player's own, may overlap. */
const Board = v.object({ count: Count, top: v.array(Entry), around: v.array(Entry) });

const ClubCard = v.object({ code: v.string(), name: v.string(), isMaker: v.boolean() });

const Contest = v.object({
  mode: v.picklist(CONTEST_MODES),
  rules: Count,
  seed: Seed,
  /** Negative once it is over. */
  endsInMs: v.number(),
  standings: v.array(Entry),
});

const Club = v.object({
  ...ClubCard.entries,
  members: v.array(v.object({ id: Id, name: v.string(), isYou: v.boolean() })),
  /** The latest. */
  contest: v.optional(Contest),
});

const Nothing = v.object({});

export interface Endpoint<Input extends v.ObjectEntries = v.ObjectEntries, Answer = v.GenericSchema> {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  readonly path: string;
  readonly summary: string;
  /** Who may call it: anyone, the holder of any key, or a player whose key the server has met. */
  readonly access: 'anyone' | 'key' | 'player';
  /** Those that the path names go there. The rest are a GET's query, or else a JSON body. */
  readonly input: Input;
  readonly answer: Answer;
}

const endpoint = <Input extends v.ObjectEntries, Answer extends v.GenericSchema>(
  route: `${Endpoint['method']} /${string}`,
  details: Omit<Endpoint<Input, Answer>, 'method' | 'path'>,
): Endpoint<Input, Answer> => {
  const [method, path] = route.split(' ') as [Endpoint['method'], string];
  return { method, path, ...details };
};

export const API = {
  setName: endpoint('PUT /api/me', {
    summary: "Sets the player's name. It stays empty if the host has hidden it.",
    access: 'key',
    input: { name: Name },
    answer: v.object({ name: v.string() }),
  }),
  deletePlayer: endpoint('DELETE /api/me', {
    summary: 'Deletes all that is held of the player, and the clubs that they made.',
    access: 'key',
    input: {},
    answer: Nothing,
  }),
  sendRun: endpoint('POST /api/runs', {
    summary: "Plays a replay and stores it. `place` is the player's on that day's board, if the run ranks.",
    access: 'key',
    input: { replay: ReplayText },
    answer: v.object({ id: Id, score: Count, place: v.optional(Count) }),
  }),
  run: endpoint('GET /api/runs/:id', {
    summary: 'A stored run.',
    access: 'anyone',
    input: { id: Id },
    answer: v.object({ score: Count, name: v.string(), replay: ReplayText }),
  }),
  board: endpoint('GET /api/boards/:board', {
    summary: "The best of a board, such as `arcade-2`. With a key, also that player's place and neighbours.",
    access: 'anyone',
    input: BoardChoice,
    answer: Board,
  }),
  clubs: endpoint('GET /api/clubs', {
    summary: "The player's clubs.",
    access: 'player',
    input: {},
    answer: v.object({ clubs: v.array(ClubCard) }),
  }),
  makeClub: endpoint('POST /api/clubs', {
    summary: 'Makes a club, with the player as its maker.',
    access: 'player',
    input: { name: Name },
    answer: Club,
  }),
  club: endpoint('GET /api/clubs/:code', {
    summary: 'A club, with its latest contest. For members.',
    access: 'player',
    input: { code: Code },
    answer: Club,
  }),
  joinClub: endpoint('PUT /api/clubs/:code/membership', {
    summary: 'Joins a club.',
    access: 'player',
    input: { code: Code },
    answer: Club,
  }),
  leaveClub: endpoint('DELETE /api/clubs/:code/membership', {
    summary: 'Leaves a club. If its maker leaves, it is deleted.',
    access: 'player',
    input: { code: Code },
    answer: Nothing,
  }),
  clubBoard: endpoint('GET /api/clubs/:code/boards/:board', {
    summary: "A board of the club's members alone. For members.",
    access: 'player',
    input: { code: Code, ...BoardChoice },
    answer: Board,
  }),
  renameMember: endpoint('PUT /api/clubs/:code/members/:member', {
    summary: 'Gives a member the name that they have in this club. For its maker.',
    access: 'player',
    input: { code: Code, member: Id, name: Name },
    answer: Club,
  }),
  removeMember: endpoint('DELETE /api/clubs/:code/members/:member', {
    summary: 'Removes a member, who cannot join again. For its maker.',
    access: 'player',
    input: { code: Code, member: Id },
    answer: Club,
  }),
  startContest: endpoint('POST /api/clubs/:code/contest', {
    summary: 'Starts a contest on a new seed. For its maker.',
    access: 'player',
    input: {
      code: Code,
      mode: v.picklist(CONTEST_MODES),
      minutes: v.pipe(Count, v.minValue(1), v.maxValue(MAX_CONTEST_MINUTES)),
    },
    answer: Club,
  }),
  endContest: endpoint('DELETE /api/clubs/:code/contest', {
    summary: 'Ends the contest now. For its maker.',
    access: 'player',
    input: { code: Code },
    answer: Club,
  }),
  contestsCsv: endpoint('GET /api/clubs/:code/contests.csv', {
    summary: "The standings of all the club's contests, as CSV. For its maker.",
    access: 'player',
    input: { code: Code },
    answer: v.string(),
  }),
  makeRoom: endpoint('POST /api/rooms', {
    summary: 'Makes a room to race in.',
    access: 'player',
    input: {},
    answer: v.object({ code: v.string() }),
  }),
  joinRoom: endpoint('PUT /api/rooms/:code/seat', {
    summary: "Takes a seat, or finds the player's own. They are present while their socket is connected.",
    access: 'player',
    input: { code: Code },
    answer: v.object({ seat: Count, room: Room }),
  }),
  startRace: endpoint('POST /api/rooms/:code/race', {
    summary: 'Starts a race among those present. For the one of them who came first.',
    access: 'player',
    input: { code: Code },
    answer: Room,
  }),
  sendResult: endpoint('POST /api/rooms/:code/result', {
    summary: "Plays a racer's replay, which gives their result. Their first stands.",
    access: 'player',
    input: { code: Code, replay: ReplayText },
    answer: Room,
  }),
  makeLink: endpoint('POST /api/links', {
    summary: 'Checks a `replay=…` or `level=…` fragment, and gives it the short address `/s/ID`.',
    access: 'player',
    input: { fragment: v.string() },
    answer: v.object({ id: Id }),
  }),
  link: endpoint('GET /api/links/:id', {
    summary: 'The fragment that a short link stands for.',
    access: 'anyone',
    input: { id: Id },
    answer: v.object({ fragment: v.string() }),
  }),
  linkPage: endpoint('GET /s/:id', {
    summary: "A short link's page, which has its preview and leads to the game.",
    access: 'anyone',
    input: { id: Id },
    answer: v.string(),
  }),
  linkPicture: endpoint('GET /s/:id/picture.png', {
    summary: "The picture in a short link's preview.",
    access: 'anyone',
    input: { id: Id },
    answer: v.unknown(),
  }),
};

export type EndpointName = keyof typeof API;
type InputSchemas = { [Name in EndpointName]: v.ObjectSchema<(typeof API)[Name]['input'], undefined> };
export type InputOf<Name extends EndpointName> = v.InferInput<InputSchemas[Name]>;
export type CheckedInputOf<Name extends EndpointName> = v.InferOutput<InputSchemas[Name]>;
export type AnswerOf<Name extends EndpointName> = v.InferOutput<(typeof API)[Name]['answer']>;

export type Entry = v.InferOutput<typeof Entry>;
export type Board = v.InferOutput<typeof Board>;
export type Club = v.InferOutput<typeof Club>;
export type Contest = v.InferOutput<typeof Contest>;

/** The names of the input that go in its path. */
export const parametersOf = ({ path }: Endpoint): string[] => path.match(/(?<=:)\w+/g) ?? [];

/** The parts of an HTTP request for `input`. `path` begins with a slash. */
export function requestOf<Name extends EndpointName>(name: Name, input: InputOf<Name>) {
  const route: Endpoint = API[name];
  const { method } = route;
  const values = input as Record<string, string | number | undefined>;
  const encoded = (key: string): string => encodeURIComponent(values[key] ?? '');
  const path = route.path.replace(/:(\w+)/g, (_, key: string) => encoded(key));
  const rest = Object.keys(values).filter(
    (key) => values[key] !== undefined && !parametersOf(route).includes(key),
  );
  if (rest.length === 0) return { method, path };
  if (method === 'GET')
    return { method, path: `${path}?${rest.map((key) => `${key}=${encoded(key)}`).join('&')}` };
  return { method, path, body: JSON.stringify(values, rest) };
}
