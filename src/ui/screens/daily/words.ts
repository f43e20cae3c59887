// A Daily in words: its targets, its medals, and the lines that are shared.
import { BRONZE_STAGES, type Gold, type Medal, type Prize } from '../../../entities/daily/medals.ts';
import { gradesOf, type StageGrade } from '../../../entities/daily/stages.ts';
import type { DayResult, Friend } from '../../../entities/daily/stored.ts';
import { dailyNumber, isClimbTwist, twistOf, type Twist } from '../../../entities/daily/twists.ts';
import { isFirstTry } from '../../../entities/progress/daily-results.ts';
import { t as common } from '../../text/common.ts';
import { t } from './text.ts';

const TWIST_SIGNS: Readonly<Record<Twist, string>> = {
  'giant-ball': '🎳',
  'crumbling-floor': '🕳️',
  'lights-out': '🔦',
  'all-bombs': '💣',
  'one-heart': '❤️',
  gale: '💨',
  'guardians-only': '🦀',
};
const MEDAL_SIGNS: Readonly<Record<Medal, string>> = { none: '✏️', bronze: '🥉', silver: '🥈', gold: '🥇' };
const SQUARES: Readonly<Record<StageGrade, string>> = {
  clean: '🟩',
  hurt: '🟨',
  battered: '🟧',
  ended: '🟥',
  ahead: '⬜',
};

export const twistTitle = (twist: Twist): string => common(`twist.${twist}`);

export const friendName = ({ name }: Pick<Friend, 'name'>): string => name || t('a-friend');

const courseOf = (twist: Twist): string =>
  isClimbTwist(twist) ? 'climb' : twist === 'guardians-only' ? 'guardians' : 'walls';

export const targetOf = (prize: Prize, twist: Twist, { least }: Gold): string =>
  t(`target.${prize}`, { course: courseOf(twist), count: BRONZE_STAGES, least });

export function medalWords(result: DayResult): string {
  const medal = t(`medal.${result.medal}`);
  return isFirstTry(result) ? t('medal.first-try', { medal }) : medal;
}

/** Three lines, which give nothing of the course away. */
export function shareText(day: string, result: DayResult, streak: number): string {
  const twist = twistOf(day);
  return t('share.text', {
    number: dailyNumber(day),
    sign: TWIST_SIGNS[twist],
    twist: twistTitle(twist),
    squares: gradesOf(result.stages)
      .map((grade) => SQUARES[grade])
      .join(''),
    score: result.score,
    medal: `${MEDAL_SIGNS[result.medal]} ${medalWords(result)}`,
    speed: result.isSlow ? 'slow' : 'usual',
    streak,
  });
}
