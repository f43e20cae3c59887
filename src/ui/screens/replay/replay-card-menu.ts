import { ICONS } from '../../../../assets/art/interface.ts';
import { outfitPicture, PLAIN_OUTFIT } from '../../../../assets/art/shop/outfit.ts';
import type { Playback } from '../../../engine/replay/playback.ts';
import type { Replay } from '../../../engine/replay/replay.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/units.ts';
import type { RunRequest } from '../../../entities/progress/run-plan.ts';
import { LISTINGS, listingNameOf, scoreTable } from '../../modes/catalog.ts';
import type { ModeUi } from '../../runner/mode-ui.ts';
import type { Needs } from '../../shell/services.ts';
import { formatDate, formatNumber, formatSeconds } from '../../text/format.ts';
import { t } from '../../text/replays.ts';
import { buttonRow, mainButton } from '../../widgets/buttons.ts';
import { column, illustration } from '../../widgets/layout/blocks.ts';
import { label } from '../../widgets/layout/label.ts';
import type { Choice, Menu } from '../../widgets/menu/menu.ts';
import { notice, pageMenu, saveProblem } from '../../widgets/widgets.ts';

/** A replay that has been played to its end. If it is verified, its score is the one that playing it gave. */
export interface CheckedReplay {
  readonly ui: ModeUi;
  readonly replay: Replay;
  /** Missing for a challenge that has no recording. */
  readonly playback?: Playback;
  readonly isVerified: boolean;
}

/** A run on the replay's course. A game of two has no room for a rival. */
export function raceRequest({ ui, replay }: CheckedReplay): RunRequest {
  const { mode, rules, seed, start, daily } = replay;
  return { mode, rules, seed, start, daily, rival: ui.rules.players === 1 ? replay : undefined };
}

function factsOf({ replay, isVerified }: CheckedReplay): string {
  const { recording, daily, isSlow } = replay;
  const facts = [
    scoreTable(listingNameOf(replay), isSlow, replay.rules).title,
    daily && formatDate(daily, 'medium'),
    recording && formatSeconds(recording.ticks / TICKS_PER_SECOND),
    t(isVerified ? 'card.verified' : 'card.unverified'),
  ];
  return facts.filter(Boolean).join(' · ');
}

function remarkOn({ replay, playback, isVerified }: CheckedReplay): string | undefined {
  if (!isVerified) return t(playback ? 'card.diverged' : 'card.no-ghost');
  return replay.isSlow ? t('card.slow') : undefined;
}

/** Who scored what, and the offer to race it. */
export function replayCardMenu(
  { nav, save }: Needs<'nav' | 'save'>,
  card: CheckedReplay,
  isOwn: boolean,
): Menu {
  const { ui, replay, playback, isVerified } = card;
  const request = raceRequest(card);
  const hasGhost = playback && request.rival;
  const name = replay.name || t(isOwn ? 'card.you' : hasGhost ? 'card.the-ghost' : 'card.a-friend');
  const facts = factsOf(card);
  const watch: Choice = {
    name: 'watch',
    label: t('card.watch'),
    icon: ICONS.watch,
    action: () => nav.go({ to: 'watch', replay }),
  };
  const share: Choice = {
    name: 'share',
    label: t('card.share'),
    icon: ICONS.share,
    action: () => nav.go({ to: 'share', replay, isOwn }),
  };
  const art =
    ui.isClimb && request.rival ? outfitPicture(PLAIN_OUTFIT) : LISTINGS[listingNameOf(replay)].picture;
  const play = (): void => nav.go({ to: 'run', request });
  return pageMenu({
    name: 'challenge',
    title: t('card.title'),
    heading: t('card.heading'),
    colour: 'orange',
    back: nav.back,
    body: [
      illustration(art, 130),
      column(
        label(t(ui.isClimb ? 'card.climbed' : 'card.scored', { name }), 36),
        label(formatNumber(replay.score), 112),
        label(facts, 29, { colour: isVerified ? 'faded' : 'red' }),
      ),
      mainButton({ name: 'play', label: t(hasGhost ? 'card.race' : 'card.play'), action: play }),
      buttonRow(84, [playback && watch, share]),
    ],
    foot: notice(remarkOn(card) ?? saveProblem(save)),
  });
}
