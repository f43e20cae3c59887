import { ICONS } from '../../../../assets/art/interface.ts';
import { ONLINE_ART } from '../../../../assets/art/online.ts';
import type { Drawing } from '../../../engine/render/drawing.ts';
import { REPLAYS_FORMAT } from '../../../entities/progress/replays.ts';
import type { Route, Screen } from '../../shell/navigation.ts';
import { buttonRow, tile } from '../../widgets/buttons.ts';
import { column, gap, illustration, padded, type Block } from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import { card, entry, notice, pageMenu, remark, saveProblem } from '../../widgets/widgets.ts';
import { t } from '../text.ts';
import { askName, confirm, nameForm } from './dialogs.ts';
import { Errands } from './errands.ts';
import type { OnlineNeeds } from './needs.ts';

/** Takes the place of `wanted` until the player has picked a name and agreed. */
export function welcomeScreen({ nav, stores, together: { online } }: OnlineNeeds, wanted: Route): Screen {
  const errands = new Errands(nav);
  const form = nameForm(errands, {
    value: online.store.value.player?.name ?? stores.of(REPLAYS_FORMAT).value.name,
    ask: (name) => online.join(name),
    then: () => nav.replace(wanted),
  });
  const server = new URL(online.server).host;
  return {
    menu: () =>
      pageMenu({
        name: 'welcome',
        title: t('title'),
        colour: 'blue',
        back: nav.back,
        body: [
          column(illustration(ONLINE_ART.friends, 110), padded([14, 6, 0], label(t('welcome.pitch'), 30))),
          form.field(t('name')),
          card('white', label(t('welcome.terms', { server }), 26)),
          form.button('agree', t('welcome.agree')),
        ],
        foot: notice(errands.news ?? saveProblem(online.store)),
      }),
  };
}

export function hubScreen({ nav, together: { online } }: OnlineNeeds): Screen {
  const way = (to: 'boards' | 'clubs' | 'rooms', art: Drawing): Block => {
    const title = t(`hub.${to}`);
    return tile(
      { name: to, label: title, action: () => nav.go({ to }) },
      128,
      entry(art, title, t(`hub.${to}.note`)),
    );
  };
  const rename = (): void =>
    askName(nav, {
      words: () => ({ title: t('hub.rename'), label: t('name') }),
      value: online.player?.name,
      ask: (name) => online.join(name),
      then: nav.back,
    });
  const leave = (): void =>
    confirm(nav, {
      id: 'delete',
      ask: () => online.leave(),
      then: () => nav.go({ to: 'start' }),
    });
  return {
    menu() {
      const count = online.courier.isHeldUp ? online.store.value.unsent.length : 0;
      return pageMenu({
        name: 'together',
        title: t('title'),
        colour: 'blue',
        focus: 'boards',
        back: nav.back,
        body: [
          illustration(ONLINE_ART.friends, 100),
          column(
            remark(t('hub.playing-as', { name: online.player?.name ?? '' }), 30),
            gap(6),
            buttonRow(72, [
              { name: 'rename', label: t('hub.rename'), action: rename },
              { name: 'delete', label: t('delete'), action: leave },
            ]),
          ),
          way('boards', ICONS.trophy),
          way('clubs', ONLINE_ART.club),
          way('rooms', ONLINE_ART.flag),
        ],
        foot: notice(saveProblem(online.store) ?? (count > 0 ? t('hub.waiting', { count }) : undefined)),
      });
    },
  };
}
