// The keys that set up the chosen thing.
import { dialArt, TOOL_ICONS } from '../../../assets/art/editor-tools.ts';
import { EDITOR_ICONS } from '../../../assets/art/editor.ts';
import type { BrickColour } from '../../entities/balls/kinds.ts';
import { dialsOf, joined, type Dial } from '../../entities/bricks/editor/dials.ts';
import { altered, copied } from '../../entities/bricks/editor/gestures.ts';
import { isMarch, isMover, isObstacle, type Thing } from '../../entities/bricks/editor/things.ts';
import { cellSize } from '../../entities/bricks/levels/level.ts';
import { grid, high, spring, type Block } from '../widgets/layout/blocks.ts';
import type { Press } from './context.ts';
import { t } from './text.ts';
import { keyButton, type Key } from './tiles.ts';
import type { Workshop } from './workshop.ts';

const ACROSS = 5;
const SLOTS = 2 * ACROSS;

/** Its dials come first. Copy, Delete and Done are always the last three. */
export function inspector(workshop: Workshop, thing: Thing, press: Press): Block[] {
  const { level } = workshop.draft;
  const dials = dialsOf(thing, cellSize(level)).map((dial): Key => ({
    name: `dial-${dial.name}`,
    caption: captionOf(dial),
    spoken: `${t(`dial.${dial.name}.name`)}: ${captionOf(dial)}`,
    picture: dialArt(dial),
    isDimmed: !dial.next,
    action: press(() => {
      if (!dial.next) return;
      workshop.apply(altered(level, thing, dial.next));
      if (!['slide', 'turn'].includes(dial.name)) workshop.news ??= { text: t(`dial.${dial.name}.name`) };
    }),
  }));
  if (isObstacle(thing)) {
    const whole = joined(level, thing);
    const join = press(() => {
      if (whole) workshop.apply(whole);
      workshop.news ??= { text: t('join.help') };
    });
    dials.push({
      name: 'join',
      caption: t('join'),
      picture: TOOL_ICONS.join,
      isDimmed: !whole,
      action: join,
    });
  }
  const { tools } = workshop;
  const copy = press(() => workshop.apply(copied(level, thing, tools.isMirrored)));
  const ends: Key[] = [
    { name: 'copy', caption: t('copy'), picture: TOOL_ICONS.copy, action: copy },
    {
      name: 'delete',
      caption: t('delete'),
      picture: EDITOR_ICONS.clear,
      action: press(() => workshop.removeChosen()),
    },
    {
      name: 'done',
      caption: t('done'),
      picture: TOOL_ICONS.done,
      action: press(() => (tools.held = undefined)),
    },
  ];
  const blanks = Array.from({ length: SLOTS - dials.length - ends.length }, () => spring);
  return grid(ACROSS, [dials.map(keyButton), blanks, ends.map(keyButton)]).map((line) => high(90, line));
}

const captionOf = ({ name, value }: Dial): string =>
  name === 'colour' ? t(`colour.${value as BrickColour}`) : t(`dial.${name}`, { value });

export function helpFor(thing: Thing): string {
  if (isMarch(thing)) return t('chosen.march');
  if (isMover(thing) && (thing.turn ?? thing.slide)) return t(thing.turn ? 'chosen.turn' : 'chosen.slide');
  if ('from' in thing) return t('chosen.ends');
  return t(thing.type === 'switch' ? 'chosen.switch' : 'radius' in thing ? 'chosen.round' : 'chosen.shape');
}
