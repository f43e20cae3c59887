import { portrait } from '../../../../assets/art/climb/hopper.ts';
import { OUTFITS } from '../../../../assets/art/climb/outfits.ts';
import { ICONS } from '../../../../assets/art/interface.ts';
import { MISSIONS, TRACKS, type Track } from '../../../entities/progress/mission-table.ts';
import { doneCount, missionsOf } from '../../../entities/progress/missions.ts';
import { MISSION_STARS } from '../../../entities/progress/purse.ts';
import type { Save } from '../../../entities/progress/save.ts';
import { LISTINGS } from '../../modes/catalog.ts';
import type { Opening } from '../../shell/navigation.ts';
import type { Needs } from '../../shell/services.ts';
import { tile } from '../../widgets/buttons.ts';
import { column, gap, grid, padded, picture, row, type Block } from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import { bar, LEFT, notice, pageMenu, saveProblem } from '../../widgets/widgets.ts';
import { looksOf } from './looks.ts';
import { trackMissions } from './mission-rows.ts';
import { goalStrip, shopButton, wareGoal, type Goal } from './purse-widgets.ts';
import { t } from './text.ts';

const COLUMNS = 3;

type MissionsNeeds = Needs<'nav' | 'save'>;

export function openMissions(needs: MissionsNeeds): Opening {
  let shown: Track = 'arcade';
  const turn = (track: Track): void => {
    shown = track;
    needs.nav.refresh();
  };
  return () => ({ menu: () => missionsMenu(needs, shown, turn) });
}

function missionsMenu({ nav, save: store }: MissionsNeeds, shown: Track, turn: (track: Track) => void): Menu {
  const save = store.value;
  return pageMenu({
    name: 'missions',
    title: t('missions'),
    colour: 'orange',
    corner: shopButton(save, nav),
    back: nav.back,
    focus: `track-${shown}`,
    body: [
      column(trackMissions(save, shown)),
      column(
        padded(
          [14, 0, 4],
          row(
            label(t('missions.done', { done: doneCount(save), count: MISSIONS.length }), 30, LEFT),
            gap(10),
            picture(ICONS.star, 34),
            gap(4),
            label(t('missions.pay', { stars: MISSION_STARS }), 30),
          ),
        ),
        grid(
          COLUMNS,
          TRACKS.map((track) => trackTile(save, track, track === shown, () => turn(track))),
        ),
      ),
    ],
    foot: notice(saveProblem(store)) ?? goalStrip(nav, [prizeGoal(save) ?? wareGoal(save)]),
  });
}

function trackTile(save: Save, track: Track, isOn: boolean, action: () => void): Block {
  const { title, colour, picture: art } = LISTINGS[track];
  const missions = missionsOf(track);
  const [done, count] = [doneCount(save, missions), missions.length];
  const told = t('missions.of', { mode: title(), done, count });
  return tile(
    { name: `track-${track}`, label: told, isOn, colour: isOn ? 'yellow' : 'white', action },
    148,
    row(picture(art, 60), gap(4), label(t('missions.share', { done, count }), 27)),
    label(title(), 27),
    padded([6, 0, 2], bar(done / count, colour)),
  );
}

/** The next look that missions win. */
function prizeGoal(save: Save): Goal | undefined {
  const look = looksOf(save).find(({ isLocked }) => isLocked);
  if (!look) return undefined;
  const done = doneCount(save);
  return {
    text: t('missions.prize', { count: look.needs - done, look: look.title }),
    art: portrait(OUTFITS[look.name]),
    share: done / look.needs,
    route: { to: 'star-shop', article: look.name },
  };
}
