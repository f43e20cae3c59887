import { outfitPicture, PLAIN_OUTFIT } from '../../../../assets/art/shop/outfit.ts';
import { ICONS } from '../../../../assets/art/interface.ts';
import type { Playback } from '../../../engine/replay/playback.ts';
import type { Replay } from '../../../engine/replay/replay.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/units.ts';
import type { RunRequest } from '../../../entities/progress/run-plan.ts';
import { LISTINGS, listingNameOf, scoreTable } from '../../modes/catalog.ts';
import type { ModeUi } from '../../runner/mode-ui.ts';
import type { Needs } from '../../shell/services.ts';
import { formatDate, formatNumber, formatSeconds } from '../../text/format.ts';
import { t } from '../../text/replays.ts';
import { button, centred, label, picture, type Choice, type Menu } from '../../widgets/menu/menu.ts';
import { backButton, buttonRow, heading, notice, saveProblem } from '../../widgets/widgets.ts';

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
  return {
    name: 'challenge',
    title: t('card.title'),
    veiled: 'opaque',
    back: nav.back,
    widgets: [
      ...heading(20, t('card.heading'), 'orange'),
      picture(
        centred(122, 120, 124),
        ui.isClimb && request.rival ? outfitPicture(PLAIN_OUTFIT) : LISTINGS[listingNameOf(replay)].picture,
      ),
      label(centred(246, 520, 50), t(ui.isClimb ? 'card.climbed' : 'card.scored', { name }), 36),
      label(centred(292, 500, 124), formatNumber(replay.score), 112),
      label(centred(416, 520, 44), facts, facts.length > 38 ? 26 : 30, {
        colour: isVerified ? 'faded' : 'red',
      }),
      button(centred(530, 400, 112), {
        name: 'play',
        label: t(hasGhost ? 'card.race' : 'card.play'),
        colour: 'green',
        action: () => nav.go({ to: 'run', request }),
      }),
      ...buttonRow(672, 84, playback ? [watch, share] : [share]),
      backButton(nav.back),
      ...notice(remarkOn(card) ?? saveProblem(save)),
    ],
  };
}
