import type { Board, Entry } from '../../entities/online/api.ts';
import { boardOf, NEWEST_RULES, newestBoard } from '../../entities/online/boards.ts';
import type { RunPlan } from '../../entities/progress/run-plan.ts';
import type { Rival } from '../runner/mode-ui.ts';
import type { Needs } from '../shell/services.ts';
import type { Online } from './online.ts';
import { nameOf } from './text.ts';

const MOST_RIVALS = 4;

/** The nearest above the player's own entry, or the lowest if they have none. Best first. */
export function nextRivals(entries: readonly Entry[]): Rival[] {
  const own = entries.find(({ isYou }) => isYou)?.score ?? 0;
  const above = entries.filter(({ score }) => score > own).slice(-MOST_RIVALS);
  return above.map((entry) => ({ name: nameOf(entry), score: entry.score }));
}

/** Best first, and each once. */
export const entriesOf = ({ top, around }: Board): Entry[] => [
  ...top,
  ...around.filter(({ run }) => !top.some((entry) => entry.run === run)),
];

/** Who to beat next, fetched ahead so that no run waits for the server. */
export class Rivals {
  /** By board, a Daily's with its date, or by club. */
  private readonly known = new Map<string, readonly Entry[]>();

  constructor(
    private readonly online: Online,
    private readonly needs: Needs<'environment' | 'preferences'>,
  ) {}

  of(plan: RunPlan): Rival[] {
    const club = clubOf(plan);
    return nextRivals(this.known.get(club ?? [boardOf(plan), plan.daily].join()) ?? []);
  }

  /** This week's, and today's for the Daily. Where the server is away, the last that it gave stay. */
  async fetchAll(): Promise<void> {
    const { environment, preferences } = this.needs;
    if (!this.online.player) this.known.clear();
    else
      await Promise.allSettled(
        Object.keys(NEWEST_RULES).map(async (name) => {
          const board = newestBoard(name, preferences.value.isSlow);
          const day = name === 'daily' ? environment.today() : undefined;
          const found = await this.online.call('board', { board, period: day ? 'day' : 'week', day });
          this.known.set([board, day].join(), entriesOf(found));
        }),
      );
  }

  noteContest(club: string, standings: readonly Entry[]): void {
    this.known.set(club, standings);
  }
}

/** The club in whose contest a run is played. */
export const clubOf = ({ series }: RunPlan): string | undefined =>
  typeof series?.club === 'string' ? series.club : undefined;
