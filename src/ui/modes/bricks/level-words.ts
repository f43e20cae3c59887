import messages from '../../../../assets/text/en/campaign.json';
import { BOTH_BOOKS } from '../../../entities/bricks/levels/campaign.ts';
import type { Level } from '../../../entities/bricks/levels/level.ts';
import { shorten } from '../../text/format.ts';
import { translator } from '../../text/translator.ts';

type LevelId = Exclude<keyof typeof messages, `${string}.hint`>;

/** A short link can hold a million letters. Only what is shown is cut: the level keeps them all. */
const MAX_NAME_SHOWN = 60;
const MAX_HINT_SHOWN = 240;

const t = translator(messages);

/** "Lift-Off" is `lift-off`. A level keeps its English name, because stars are saved under it. */
const idOf = (name: string): LevelId =>
  name
    .toLowerCase()
    .match(/[a-z]+/g)
    ?.join('-') as LevelId;

/** From 0, or -1 for a player's own level. A copy counts until its name or hint is changed. */
export const placeInBooks = ({ name, hint }: Pick<Level, 'name' | 'hint'>): number =>
  BOTH_BOOKS.findIndex((level) => level.name === name && level.hint === hint);

/** A level's name and hint as they are shown: the campaign's from the catalogue, any other's as its author wrote them. */
export function levelWords({ name, hint }: Level): Pick<Level, 'name' | 'hint'> {
  if (placeInBooks({ name, hint }) < 0)
    return { name: shorten(name, MAX_NAME_SHOWN), hint: hint && shorten(hint, MAX_HINT_SHOWN) };
  const id = idOf(name);
  return { name: t(id), hint: t(`${id}.hint`) };
}
