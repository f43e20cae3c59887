import { outfitPicture } from '../../../../assets/art/climb/outfits.ts';
import { ICONS } from '../../../../assets/art/interface.ts';
import type { Playback } from '../../../engine/replay/playback.ts';
import type { Replay } from '../../../engine/replay/replay.ts';
import { TICKS_PER_SECOND } from '../../../engine/sim/units.ts';
import type { ClimbGame } from '../../../entities/climb/climb-game.ts';
import { dailySeed, dayOf } from '../../../entities/progress/daily.ts';
import type { App } from '../../shell/app.ts';
import { formatNumber, formatSeconds } from '../../text/format.ts';
import { DEFAULT_MODE, MODES, type ModeName } from '../../modes/catalog.ts';
import { playClimb } from '../../modes/climb/play-climb.ts';
import { button, centred, label, picture } from '../../widgets/menu/menu.ts';
import { backButton, buttonRow, heading, notice } from '../../widgets/widgets.ts';
import { showShare } from './share-menu.ts';
import { watch } from './watch-scene.ts';

const UNVERIFIED = 'This run no longer plays as it was recorded, so its score is unverified.';

/** The replay of a finished playback, with the score that playing it gave in place of its own claim. */
const believed = ({ replay, game, divergedAt }: Playback<ClimbGame>): Replay =>
  divergedAt === undefined ? { ...replay, score: game.score } : replay;

/** Starts a run on the replay's course, beside its ghost. */
export function race(app: App, playback: Playback<ClimbGame>): void {
  const { rules, seed, mode } = playback.game;
  const today = dayOf(Date.now());
  const daily = mode === DEFAULT_MODE && seed === dailySeed(today) ? today : undefined;
  void playClimb(app, { rules, seed, daily, rival: believed(playback) });
}

/** A replay that has been played to its end: who scored what, and the offer to race it. */
export function showReplayCard(app: App, playback: Playback<ClimbGame>, back: () => void): void {
  const replay = believed(playback);
  const isVerified = playback.divergedAt === undefined;
  const mode = replay.mode as ModeName;
  const time = formatSeconds(replay.log.length / TICKS_PER_SECOND);
  const show = (): void =>
    app.showMenu(
      () => ({
        name: 'challenge',
        title: 'A run to beat',
        veiled: 'opaque',
        back,
        widgets: [
          ...heading(20, 'Beat this!', 'orange'),
          picture(centred(122, 120, 124), outfitPicture('classic')),
          label(centred(246, 520, 50), replay.name ? `${replay.name} climbed` : 'The ghost climbed', 36),
          label(centred(292, 500, 124), formatNumber(replay.score), 112),
          label(
            centred(416, 500, 44),
            `${MODES[mode].title} · ${time} · ${isVerified ? 'verified' : 'unverified'}`,
            30,
            { colour: isVerified ? 'faded' : 'red' },
          ),
          button(centred(530, 400, 112), {
            name: 'play',
            label: 'Race the ghost',
            colour: 'green',
            action: () => race(app, playback),
          }),
          ...buttonRow(672, 84, [
            { name: 'watch', label: 'Watch', icon: ICONS.watch, action: () => watch(app, playback, show) },
            {
              name: 'share',
              label: 'Share',
              icon: ICONS.share,
              action: () => showShare(app, { replay, back: show }),
            },
          ]),
          backButton(back),
          ...notice(app, isVerified ? undefined : UNVERIFIED),
        ],
      }),
      mode,
    );
  show();
}
