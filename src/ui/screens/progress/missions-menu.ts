import { portrait } from '../../../../assets/art/climb/hopper.ts';
import { OUTFITS } from '../../../../assets/art/climb/outfits.ts';
import { buttonArt, ICONS } from '../../../../assets/art/interface.ts';
import { barArt, captionArt } from '../../../../assets/art/progress.ts';
import { box, type Box } from '../../../engine/render/box.ts';
import { MISSIONS, TRACKS, type Track } from '../../../entities/progress/mission-table.ts';
import { doneCount, missionsOf } from '../../../entities/progress/missions.ts';
import { MISSION_STARS } from '../../../entities/progress/purse.ts';
import type { Save } from '../../../entities/progress/save.ts';
import { LISTINGS } from '../../modes/catalog.ts';
import type { Opening } from '../../shell/navigation.ts';
import type { Needs } from '../../shell/services.ts';
import { button, centred, label, picture, type Menu, type Widget } from '../../widgets/menu/menu.ts';
import { backButton, heading, notice, saveProblem } from '../../widgets/widgets.ts';
import { looksOf } from './looks.ts';
import { trackWidgets } from './mission-rows.ts';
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
  const tile = (index: number): Box =>
    box(15 + (index % COLUMNS) * 171, 540 + Math.floor(index / COLUMNS) * 159, 168, 157);
  return {
    name: 'missions',
    title: t('missions'),
    veiled: 'opaque',
    back: nav.back,
    focus: `track-${shown}`,
    widgets: [
      backButton(nav.back),
      ...heading(14, t('missions'), 'orange', 220),
      ...shopButton(save, nav),
      ...trackWidgets(save, centred(122, 510, 354), shown),
      label(
        box(24, 488, 290, 46),
        t('missions.done', { done: doneCount(save), count: MISSIONS.length }),
        30,
        { align: 'left' },
      ),
      picture(box(372, 493, 34, 34), ICONS.star),
      label(box(410, 488, 110, 46), t('missions.pay', { stars: MISSION_STARS }), 30, { align: 'left' }),
      ...TRACKS.flatMap((track, index) =>
        trackTile(tile(index), save, track, track === shown, () => turn(track)),
      ),
      ...(store.problem ? notice(saveProblem(store)) : goalStrip(nav, [prizeGoal(save) ?? wareGoal(save)])),
    ],
  };
}

function trackTile(place: Box, save: Save, track: Track, isOn: boolean, action: () => void): Widget[] {
  const { x, y, width, height } = place;
  const { title, colour, picture: art } = LISTINGS[track];
  const missions = missionsOf(track);
  const [done, count] = [doneCount(save, missions), missions.length];
  const [caption, bar] = [box(x + 8, y + 76, width - 20, 34), box(x + 18, y + 112, width - 40, 22)];
  return [
    button(place, {
      name: `track-${track}`,
      label: t('missions.of', { mode: title(), done, count }),
      isOn,
      face: buttonArt(width, height, isOn ? 'yellow' : 'white'),
      action,
    }),
    picture(box(x + 14, y + 14, 64, 64), art),
    picture(box(x + 78, y + 28, 76, 36), captionArt(76, 36, t('missions.share', { done, count }), 27)),
    picture(caption, captionArt(caption.width, caption.height, title(), 27)),
    picture(bar, barArt(bar.width, bar.height, done / count, colour)),
  ];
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
