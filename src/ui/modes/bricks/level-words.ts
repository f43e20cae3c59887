import messages from '../../../../assets/text/en/campaign.json';
import { CAMPAIGN } from '../../../entities/bricks/levels/campaign.ts';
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

/** A level's name and hint as they are shown: the campaign's from the catalogue, any other's as its author wrote them. */
export function levelWords({ name, hint }: Level): Pick<Level, 'name' | 'hint'> {
  if (!CAMPAIGN.some((level) => level.name === name && level.hint === hint))
    return { name: shorten(name, MAX_NAME_SHOWN), hint: hint && shorten(hint, MAX_HINT_SHOWN) };
  const id = idOf(name);
  return { name: t(id), hint: t(`${id}.hint`) };
}
