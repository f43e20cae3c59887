// Where the player picks the next run's kit and year.
import { PERK_ART } from '../../../../../assets/art/breakthrough/perks.ts';
import { buttonArt, ICONS } from '../../../../../assets/art/interface.ts';
import { paleArt } from '../../../../../assets/art/notebook.ts';
import { lockedArt, TICK } from '../../../../../assets/art/progress.ts';
import { KIT_NAMES, type KitName } from '../../../../entities/breakthrough/kinds.ts';
import {
  lastYear,
  nextStart,
  openYears,
  starsEver,
  stepsToOpen,
  yearsWon,
} from '../../../../entities/breakthrough/progress.ts';
import { BREAKTHROUGH_2 as RULES } from '../../../../entities/breakthrough/rules/v2/breakthrough.ts';
import { withPicks, type Save } from '../../../../entities/progress/save.ts';
import type { Opening } from '../../../shell/navigation.ts';
import type { Needs } from '../../../shell/services.ts';
import { button, filling, onFace, stackedButton, tile } from '../../../widgets/buttons.ts';
import {
  badged,
  cells,
  column,
  equalCells,
  gap,
  grid,
  high,
  picture,
  roomy,
  spring,
  unzoomed,
  type Block,
} from '../../../widgets/layout/blocks.ts';
import { label } from '../../../widgets/layout/label.ts';
import { span } from '../../../widgets/layout/span.ts';
import type { Choice, Menu } from '../../../widgets/menu/menu.ts';
import { FADED, notice, pageMenu, saveProblem } from '../../../widgets/widgets.ts';
import { t as perkText } from '../perk-text.ts';
import { t } from './text.ts';
import { nextUnlock } from './unlocks.ts';

export { openCollection } from './collection-menu.ts';

/** In the order in which they open. */
const KITS = [KIT_NAMES[0], ...RULES.unlocks.flatMap(({ kit }) => kit ?? [])];

const YEARS_ACROSS = 4;

type SetPicks = (picks: Save['picks']) => void;

export function openNotebook({ nav, save }: Needs<'nav' | 'save'>): Opening {
  const pick: SetPicks = (picks) => {
    save.update((now) => withPicks(now, picks));
    nav.refresh();
  };
  const play = (): void => nav.go({ to: 'run', request: { mode: 'breakthrough' } });
  const menu = (): Menu => {
    const { kit, year } = nextStart(RULES, save.value);
    const years = Array.from({ length: lastYear(RULES) }, (_, index) =>
      yearTile(index + 1, year, save.value, pick),
    );
    return pageMenu({
      name: 'notebook',
      title: t('notebook'),
      colour: 'orange',
      focus: 'play',
      back: nav.back,
      body: [
        column(
          equalCells(KITS.map((name) => kitTile(name, name === kit, save.value, pick))),
          help(perkText(`kit.${kit}.help`)),
        ),
        column(label(t('stars-ever', { count: starsEver(save.value) }), 36), nextUnlock(RULES, save.value)),
        column(grid(YEARS_ACROSS, years), help(yearHelp(year))),
        cells(
          roomy(
            290,
            button(
              {
                name: 'play',
                label: t('play'),
                colour: 'green',
                icon: ICONS['mode-breakthrough'],
                action: play,
              },
              104,
            ),
          ),
          stackedButton(
            {
              name: 'collection',
              label: t('collection'),
              icon: ICONS.notebook,
              action: () => nav.go({ to: 'collection' }),
            },
            104,
          ),
        ),
      ],
      foot: notice(saveProblem(save)),
    });
  };
  return () => ({ menu, topic: { mode: 'breakthrough' } });
}

/** It has room for two lines, so that what lies below stays put as the player picks. */
const help = (text: string): Block => high(span(40, 68), label(text, 28));

function kitTile(kit: KitName, isOn: boolean, save: Save, pick: SetPicks): Block {
  const [art, title] = [PERK_ART[`kit-${kit}`], perkText(`kit.${kit}`)];
  const steps = stepsToOpen(RULES, save, kit);
  if (steps > 0) {
    const caption = unzoomed(label(t('opens-at', { count: steps }), 20, FADED));
    return high(
      146,
      onFace((...size) => lockedArt(...size, art), high(span(84, 84, 84, true), spring), caption),
    );
  }
  const choice: Choice = {
    name: `kit-${kit}`,
    label: title,
    isOn,
    colour: isOn ? 'yellow' : 'white',
    action: () => pick({ kit }),
  };
  return tile(choice, 146, gap(8), filling(art, 56), label(title, 22));
}

function yearTile(year: number, picked: number, save: Save, pick: SetPicks): Block {
  const [title, latest] = [t('year', { year }), openYears(RULES, save)];
  if (year > latest)
    return high(
      74,
      onFace((...size) => paleArt(buttonArt(...size, 'white')), label(title, 28, FADED)),
    );
  // Picking the latest year leaves the choice open, so that a win moves it on.
  const action = (): void => pick({ year: year < latest ? year : undefined });
  const isOn = year === picked;
  const face = button(
    { name: `year-${year}`, label: title, isOn, colour: isOn ? 'yellow' : 'white', action },
    74,
    30,
  );
  return badged(face, 'right', year <= yearsWon(save) && picture(TICK, 26, t('year.won')));
}

function yearHelp(year: number): string {
  const handicap = RULES.handicaps[year - 2];
  if (!handicap) return t('year.first');
  return t(year > 2 ? 'year.adds' : 'year.has', { handicap: t(`handicap.${handicap.name}`) });
}
