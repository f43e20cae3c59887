// A room as a menu: its lobby, its countdown, the race as it stands, and its podium.
import { ICONS } from '../../../../assets/art/interface.ts';
import { ONLINE_ART, podiumArt } from '../../../../assets/art/online.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/units.ts';
import {
  leaderOf,
  placesIn,
  RACERS,
  type Racer,
  type RaceResult,
  type Room,
} from '../../../entities/online/race.ts';
import { formatNumber, formatSeconds, formatTenths } from '../../text/format.ts';
import { button, mainButton } from '../../widgets/buttons.ts';
import {
  cells,
  column,
  illustration,
  padded,
  picture,
  spring,
  wide,
  type Block,
  type Content,
} from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import type { Menu } from '../../widgets/menu/menu.ts';
import { Pager } from '../../widgets/pager.ts';
import { card, FADED, listed, notice, pageMenu, remark } from '../../widgets/widgets.ts';
import { Errands, explainFailure } from '../menus/errands.ts';
import { inviteChoice } from '../menus/invitation.ts';
import type { OnlineNeeds } from '../menus/needs.ts';
import { placeMark, playerRow, roster } from '../menus/rows.ts';
import { nameOf, t } from '../text.ts';
import type { LiveRoom } from './live-room.ts';

const ROWS = { withPodium: 4, alone: 7 };
/** From the left. */
const PODIUM_ORDER = [1, 0, 2];

const wordResult = ({ hasFinished, ticks, height }: RaceResult): string =>
  hasFinished ? t('room.seconds', { seconds: formatTenths(ticks / TICKS_PER_SECOND) }) : formatNumber(height);

function podium(room: Room): Content {
  const best = placesIn(room);
  const step = ({ place, result, ...racer }: (typeof best)[number]): Block =>
    column(
      illustration(podiumArt(place), 150),
      padded([4, 0, 0], label(nameOf(racer), 27), label(wordResult(result), 24, FADED)),
      spring,
    );
  return best.length > 0 && cells(PODIUM_ORDER.map((index) => best[index] && step(best[index])));
}

export function roomMenu(
  { nav, together: { online } }: OnlineNeeds,
  live: LiveRoom,
  back: () => void,
): () => Menu {
  const [pager, errands] = [new Pager(nav.refresh), new Errands(nav)];
  const { code } = live;
  const start = errands.action(() => online.call('startRace', { code }), live.take);

  /** Those with a result, then those who climb, by their height, and then the rest. */
  const rows = (room: Room, isOver: boolean): Block[] => {
    const isYou = ({ seat }: Pick<Racer, 'seat'>): boolean => seat === live.own?.seat;
    const heightOf = ({ seat, isRacing }: Racer): number =>
      isRacing && !isOver ? (live.trails.get(seat)?.highest ?? 0) : 0;
    const others = room.racers.filter(
      ({ result, isPresent, isRacing }) => !result && (isPresent || isRacing),
    );
    const state = (racer: Racer): string => {
      if (!racer.isPresent) return t('room.away');
      return heightOf(racer) > 0 ? formatNumber(heightOf(racer)) : t('room.here');
    };
    return [
      ...placesIn(room).map((racer) =>
        listed(
          playerRow(
            isOver
              ? placeMark(racer.place)
              : picture(racer.result.hasFinished ? ONLINE_ART.flag : ICONS['heart-empty'], 36),
            nameOf(racer),
            wordResult(racer.result),
          ),
          isYou(racer),
        ),
      ),
      ...others
        .sort((a, b) => heightOf(b) - heightOf(a))
        .map((racer) =>
          listed(
            playerRow(
              picture(ONLINE_ART[racer.isPresent ? 'here' : 'away'], 40),
              nameOf(racer),
              state(racer),
            ),
            isYou(racer),
          ),
        ),
    ];
  };
  const nextStep = (room: Room): Block => {
    const leader = leaderOf(room);
    if (live.endsInMs > 0)
      return remark(t('room.under-way', { time: formatSeconds(live.endsInMs / 1000) }), 30);
    if (room.racers.filter(({ isPresent }) => isPresent).length < RACERS.fewest)
      return remark(t('room.alone'), 30);
    if (leader && leader.seat !== live.own?.seat)
      return remark(t('room.waiting', { name: nameOf(leader) }), 30);
    return mainButton({
      name: 'start',
      label: t(room.round > 0 ? 'room.rematch' : 'room.start'),
      icon: ONLINE_ART.flag,
      action: start,
    });
  };
  const body = (room: Room): Content[] => {
    const isOver = live.endsInMs <= 0;
    const steps = isOver && podium(room);
    const lines = rows(room, isOver);
    const perPage = steps ? ROWS.withPodium : ROWS.alone;
    const { shown, arrows } = pager.open(lines.length, perPage);
    return [
      steps || illustration(ONLINE_ART.friends, 100),
      card(
        'white',
        roster(
          perPage,
          shown.map((index) => lines[index]),
        ),
      ),
      arrows,
      nextStep(room),
      wide(260, button(inviteChoice(nav, 'room', code), 72)),
    ];
  };

  return () => {
    const { room, own, refusal, startsInMs, isConnected } = live;
    const page = { title: t('room.title', { code }), colour: 'green', back } as const;
    if (!room || refusal) {
      const why = refusal ? explainFailure(refusal) : t('room.reconnecting');
      return pageMenu({ ...page, name: 'room', body: [spring, remark(why, 30), spring] });
    }
    if (own?.isRacing && !own.result && startsInMs > 0) {
      const count = label(formatNumber(Math.ceil(startsInMs / 1000)), 260);
      return pageMenu({
        ...page,
        name: 'countdown',
        body: [column(label(t('room.ready'), 64), count), illustration(ONLINE_ART.friends, 150)],
      });
    }
    return pageMenu({
      ...page,
      name: room.round > 0 && live.endsInMs <= 0 ? 'podium' : 'room',
      focus: 'start',
      body: body(room),
      foot: notice(isConnected ? errands.news : t('room.reconnecting')),
    });
  };
}
