// Where the player picks the next run's kit and year.
import { PERK_ART } from '../../../../../assets/art/breakthrough/perks.ts';
import { buttonArt, ICONS } from '../../../../../assets/art/interface.ts';
import { paleArt } from '../../../../../assets/art/notebook.ts';
import { lockedArt, TICK } from '../../../../../assets/art/progress.ts';
import { box } from '../../../../engine/render/box.ts';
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
import { button, centred, label, picture, type Menu, type Widget } from '../../../widgets/menu/menu.ts';
import { backButton, heading, notice, saveProblem } from '../../../widgets/widgets.ts';
import { t as perkText } from '../perk-text.ts';
import { t } from './text.ts';
import { nextUnlock } from './unlocks.ts';

export { openCollection } from './collection-menu.ts';

/** In the order in which they open. */
const KITS = [KIT_NAMES[0], ...RULES.unlocks.flatMap(({ kit }) => kit ?? [])];

type SetPicks = (picks: Save['picks']) => void;

export function openNotebook({ nav, save }: Needs<'nav' | 'save'>): Opening {
  const pick: SetPicks = (picks) => {
    save.update((now) => withPicks(now, picks));
    nav.refresh();
  };
  const play = (): void => nav.go({ to: 'run', request: { mode: 'breakthrough' } });
  const menu = (): Menu => {
    const { kit, year } = nextStart(RULES, save.value);
    return {
      name: 'notebook',
      title: t('notebook'),
      veiled: 'opaque',
      focus: 'play',
      back: nav.back,
      widgets: [
        backButton(nav.back),
        ...heading(14, t('notebook'), 'orange'),
        ...KITS.flatMap((name, index) => kitTile(14 + index * 129, name, name === kit, save.value, pick)),
        label(centred(268, 510, 40), perkText(`kit.${kit}.help`), 29),
        ...Array.from({ length: lastYear(RULES) }, (_, index) =>
          yearTile(index + 1, year, save.value, pick),
        ).flat(),
        label(centred(636, 510, 44), yearHelp(year), 29),
        button(box(16, 690, 292, 104), {
          name: 'play',
          label: t('play'),
          colour: 'green',
          icon: ICONS['mode-breakthrough'],
          action: play,
        }),
        button(box(312, 690, 212, 104), {
          name: 'collection',
          label: t('collection'),
          icon: ICONS.notebook,
          action: () => nav.go({ to: 'collection' }),
        }),
        label(centred(330, 500, 48), t('stars-ever', { count: starsEver(save.value) }), 36),
        ...nextUnlock(390, RULES, save.value),
        ...notice(saveProblem(save)),
      ],
    };
  };
  return () => ({ menu, topic: { mode: 'breakthrough' } });
}

function kitTile(x: number, kit: KitName, isPicked: boolean, save: Save, pick: SetPicks): Widget[] {
  const place = box(x, 118, 126, 146);
  const caption = box(x + 8, place.y + 98, 106, 34);
  const [art, title] = [PERK_ART[`kit-${kit}`], perkText(`kit.${kit}`)];
  const steps = stepsToOpen(RULES, save, kit);
  if (steps > 0) {
    return [
      picture(place, lockedArt(place.width, place.height, art)),
      label(caption, t('opens-at', { count: steps }), 20, { colour: 'faded' }),
    ];
  }
  const face = buttonArt(place.width, place.height, isPicked ? 'yellow' : 'white');
  return [
    button(place, { name: `kit-${kit}`, label: title, isOn: isPicked, face, action: () => pick({ kit }) }),
    picture(box(x + 20, place.y + 16, 82, 82), art),
    label(caption, title, 22),
  ];
}

function yearTile(year: number, picked: number, save: Save, pick: SetPicks): Widget[] {
  const place = box(14 + ((year - 1) % 4) * 129, 484 + Math.floor((year - 1) / 4) * 76, 126, 74);
  const [title, latest] = [t('year', { year }), openYears(RULES, save)];
  if (year > latest)
    return [
      picture(place, paleArt(buttonArt(place.width, place.height, 'white'))),
      label(place, title, 28, { colour: 'faded' }),
    ];
  // Picking the latest year leaves the choice open, so that a win moves it on.
  const action = (): void => pick({ year: year < latest ? year : undefined });
  return [
    button(place, {
      name: `year-${year}`,
      label: title,
      isOn: year === picked,
      colour: year === picked ? 'yellow' : 'white',
      action,
    }),
    ...(year <= yearsWon(save)
      ? [picture(box(place.x + 100, place.y - 4, 26, 26), TICK, t('year.won'))]
      : []),
  ];
}

function yearHelp(year: number): string {
  const handicap = RULES.handicaps[year - 2];
  if (!handicap) return t('year.first');
  return t(year > 2 ? 'year.adds' : 'year.has', { handicap: t(`handicap.${handicap.name}`) });
}
