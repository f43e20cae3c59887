// Pure code reports what is wrong as data, so that the page can word it in the player's language.
import messages from '../../../assets/text/en/problems.json' with { type: 'json' };

/** Node reads a message as it is written. The page gets it compiled, into text and `[name]` parts. */
type Message = string | readonly (string | readonly [name: string])[];

type Values = Readonly<Record<string, string | number | Problem>>;

export interface Problem {
  /** The English file of `assets/text` that has the message. */
  readonly catalogue: Readonly<Record<string, Message>>;
  readonly id: string;
  readonly values: Values;
}

/** Makes the problems of one file of `assets/text/en`. Its messages may use only plain `{name}` placeholders. */
export const problemsOf =
  <Id extends string>(catalogue: Readonly<Record<Id, Message>>) =>
  (id: Id, values: Values = {}): Problem => ({ catalogue, id, values });

/** The problems of replays and stored formats. */
export const problem = problemsOf(messages);

/** For thrown errors, the command line and `inkhop/headless`. */
export function inEnglish({ catalogue, id, values }: Problem): string {
  const fill = (name: string): string => {
    const value = values[name];
    return typeof value === 'object' ? inEnglish(value) : String(value);
  };
  const message = catalogue[id] ?? id;
  if (typeof message === 'string') return message.replace(/\{(\w+)\}/g, (_, name: string) => fill(name));
  return message.map((part) => (typeof part === 'string' ? part : fill(part[0]))).join('');
}

/** An error that a player can be shown. Its `message` is the problem in English. */
export class Refusal extends Error {
  readonly #problem: Problem;

  constructor(problem: Problem, options?: ErrorOptions) {
    super(inEnglish(problem), options);
    this.#problem = problem;
  }

  /** A getter, so that logging the error doesn't print the whole catalogue. */
  get problem(): Problem {
    return this.#problem;
  }
}
