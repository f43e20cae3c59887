// The pieces that the lists of players share.
import { medalArt } from '../../../../assets/art/progress.ts';
import type { Entry } from '../../../entities/online/api.ts';
import { formatNumber } from '../../text/format.ts';
import { buttonRow } from '../../widgets/buttons.ts';
import {
  column,
  gap,
  high,
  picture,
  roomy,
  row,
  spring,
  type Block,
  type Content,
} from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import { span } from '../../widgets/layout/span.ts';
import { FADED, LEFT } from '../../widgets/widgets.ts';
import { nameOf, t } from '../text.ts';

const MEDALS = 3;
const ROW_HEIGHT = { least: 41, usual: 52 };

export const placeMark = (place: number): Block =>
  place <= MEDALS ? picture(medalArt(place, true), 42) : label(formatNumber(place), 28, FADED);

export const playerRow = (mark: Block, name: string, figure: string): Block =>
  row(roomy(52, mark), gap(8), label(name, 30, LEFT), gap(8), label(figure, 30), gap(6));

export const entryRow = (entry: Entry, name = nameOf(entry)): Block =>
  playerRow(placeMark(entry.place), name, formatNumber(entry.score));

/** Room for `count` rows, however many there are, so that no button moves from under a finger as players come and go. */
export const roster = (count: number, ...content: Content[]): Block =>
  high(span(count * ROW_HEIGHT.least, count * ROW_HEIGHT.usual), column(content, spring));

/** A contest takes runs at either speed, so it says which are slow. */
export const contestName = (entry: Entry): string =>
  entry.isSlow ? t('slow', { name: nameOf(entry) }) : nameOf(entry);

/** A button for each of `options`, with the chosen one lit. */
export const picker = <Option extends string | number>(
  name: string,
  options: readonly Option[],
  chosen: Option,
  word: (option: Option) => string,
  choose: (option: Option) => void,
): Content =>
  buttonRow(
    68,
    options.map((option) => ({
      name: `${name}-${option}`,
      label: word(option),
      isOn: option === chosen,
      colour: option === chosen ? 'yellow' : 'white',
      action: () => choose(option),
    })),
  );
