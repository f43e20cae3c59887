import { outfitPicture } from '../../../../assets/art/climb/outfits.ts';
import { buttonArt } from '../../../../assets/art/interface.ts';
import { captionArt, lockedArt, TICK, trailArt } from '../../../../assets/art/progress.ts';
import { box, type Box } from '../../../engine/render/box.ts';
import { MISSIONS } from '../../../entities/progress/mission-table.ts';
import { doneCount, TRACKS, type Track } from '../../../entities/progress/missions.ts';
import type { Opening } from '../../shell/navigation.ts';
import type { Needs } from '../../shell/services.ts';
import { button, centred, label, picture, type Menu, type Widget } from '../../widgets/menu/menu.ts';
import { backButton, heading, notice, saveProblem } from '../../widgets/widgets.ts';
import { looksOf, wornOutfit, type Look } from './looks.ts';
import { missionWidgets } from './mission-rows.ts';
import { t } from './text.ts';
import { LISTINGS } from '../../modes/catalog.ts';

const WARDROBE_ROWS = 2;

type MissionsNeeds = Needs<'nav' | 'save'>;

export function openMissions(needs: MissionsNeeds): Opening {
  let [track, other]: readonly [Track, Track] = TRACKS;
  const turn = (): void => {
    [track, other] = [other, track];
    needs.nav.refresh();
  };
  const tab = (): Widget => {
    const { picture: icon, colour, title } = LISTINGS[other];
    const spoken = t('missions.of', { mode: title() });
    return button(box(418, 14, 114, 92), {
      name: 'track',
      label: title(),
      spoken,
      icon,
      colour,
      action: turn,
    });
  };
  return () => ({ menu: () => missionsMenu(needs, track, tab()) });
}

function missionsMenu(needs: MissionsNeeds, track: Track, tab: Widget): Menu {
  const { back } = needs.nav;
  const save = needs.save.value;
  const [done, looks] = [doneCount(save), looksOf(save)];
  const trail = centred(540, 500, 44);
  const foot = notice(saveProblem(needs.save));
  const wardrobe = centred(596, 516, foot.length > 0 ? 260 : 344);
  const columns = Math.ceil(looks.length / WARDROBE_ROWS);
  const [width, height] = [Math.floor(wardrobe.width / columns), wardrobe.height / WARDROBE_ROWS];
  const tile = (index: number): Box => {
    const row = Math.floor(index / columns);
    const { x } = centred(0, Math.min(columns, looks.length - row * columns) * width, 0);
    return box(x + (index % columns) * width, wardrobe.y + row * height, width, height - 2);
  };
  const prizes = looks.map((look) => look.needs);
  return {
    name: 'missions',
    title: t('missions'),
    veiled: 'opaque',
    back,
    widgets: [
      backButton(back),
      ...heading(20, t('missions'), 'orange'),
      tab,
      ...missionWidgets(save, centred(126, 510, 351), track),
      label(box(24, 490, 200, 50), t('looks'), 40, { align: 'left' }),
      label(box(196, 496, 320, 44), t('missions.done', { done, count: MISSIONS.length }), 28, {
        colour: 'faded',
        align: 'right',
      }),
      picture(trail, trailArt(trail.width, trail.height, { done, steps: MISSIONS.length, prizes })),
      ...looks.flatMap((look, index) => lookTile(needs, tile(index), look)),
      ...foot,
    ],
  };
}

function lookTile(
  { nav, save }: MissionsNeeds,
  place: Box,
  { name, title, needs, isLocked }: Look,
): Widget[] {
  const { x, y, width, height } = place;
  const figure = box(x + 8, y + 14, width - 18, height - 58);
  const caption = box(x + 4, y + height - 44, width - 10, 32);
  const sized = (text: string): number => Math.min(23, (1.9 * caption.width) / text.length);
  if (isLocked) {
    const price = t('look.price', { count: needs });
    return [
      picture(place, lockedArt(width, height, outfitPicture(name))),
      label(caption, price, 18, { colour: 'faded' }),
    ];
  }
  const isWorn = name === wornOutfit(save.value);
  const wear = (): void => {
    save.update((now) => ({ ...now, outfit: name }));
    nav.refresh();
  };
  const face = buttonArt(width, height, isWorn ? 'yellow' : 'white');
  return [
    button(place, {
      name: `look-${name}`,
      label: t(isWorn ? 'look.worn' : 'look.wear', { look: title }),
      face,
      action: wear,
    }),
    picture(figure, outfitPicture(name)),
    picture(caption, captionArt(caption.width, caption.height, title, sized(title))),
    ...(isWorn ? [picture(box(x + width - 38, y - 2, 36, 36), TICK)] : []),
  ];
}
