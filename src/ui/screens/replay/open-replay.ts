// The ways to a replay's screens. A recording is played through before its score is shown.
import { Playback } from '../../../engine/replay/playback.ts';
import { MAX_REPLAY_BYTES, readReplay, REPLAY_TOO_LARGE } from '../../../engine/replay/replay-text.ts';
import type { Replay } from '../../../engine/replay/replay.ts';
import { FIRST_RULES, gameOf } from '../../../entities/mode.ts';
import { resultOn, withFriend } from '../../../entities/progress/daily-results.ts';
import { dailyDateOf, dayOfSeed } from '../../../entities/progress/daily.ts';
import { REPLAYS_FORMAT } from '../../../entities/progress/replays.ts';
import { DEFAULT_MODE } from '../../modes/catalog.ts';
import { modeOf } from '../../runner/open-run.ts';
import { waitingScreen } from '../../runner/waiting.ts';
import { transient, type Opening, type ReplaySource, type Route } from '../../shell/navigation.ts';
import type { Needs } from '../../shell/services.ts';
import { t } from '../../text/replays.ts';
import { orRefusal } from '../../widgets/message-menu.ts';
import { dailyScreen } from '../daily/daily-menu.ts';
import { raceRequest, replayCardMenu, type CheckedReplay } from './replay-card-menu.ts';
import { fileStemOf, shareScreen } from './share-menu.ts';
import { WatchScreen, type WatchNeeds } from './watch-scene.ts';
import { Refusal } from '../../../engine/sim/problem.ts';
import { pictureFile } from '../../widgets/widgets-picture.ts';

type ReplayNeeds = WatchNeeds & Needs<'stores' | 'environment' | 'preferences' | 'loadMode' | 'together'>;

/** So that Watch, after a card has checked a replay, need not play it through again. */
const checked = new WeakMap<Replay, CheckedReplay>();

function replayOf({ environment }: ReplayNeeds, source: ReplaySource): Replay {
  const replay = 'text' in source ? { isSlow: source.isSlow, ...readReplay(source.text) } : source;
  if (replay.daily ?? (replay.mode !== DEFAULT_MODE || replay.rules !== FIRST_RULES)) return replay;
  const daily = dayOfSeed(replay.seed, environment.today());
  return daily ? { ...replay, daily } : replay;
}

async function check(needs: ReplayNeeds, source: ReplaySource): Promise<CheckedReplay> {
  const claim = replayOf(needs, source);
  const known = checked.get(claim);
  if (known) return known;
  const ui = await modeOf(needs, claim);
  const game = gameOf(ui.rules, claim);
  if (!claim.recording) return { ui, replay: claim, isVerified: false };

  const playback = new Playback(claim.recording, game);
  await waitingScreen(
    needs.nav,
    t('checking'),
  )(() => {
    playback.step();
    return !playback.isDone;
  });
  const isVerified = playback.divergedAt === undefined;
  const replay = isVerified ? { ...claim, score: game.score } : claim;
  const result = { ui, replay, playback, isVerified };
  checked.set(replay, result);
  return result;
}

/** A player who opens their own link is not their own friend. */
function noteFriend({ save, stores }: ReplayNeeds, { name, score }: Replay, day: string): void {
  const isOwn =
    name === stores.of(REPLAYS_FORMAT).value.name.trim() &&
    (name !== '' || score === resultOn(save.value, day)?.score);
  if (!isOwn) save.update((kept) => withFriend(kept, { day, name, score }));
}

export const openChallenge = (
  needs: ReplayNeeds,
  source: ReplaySource,
  { isOwn = false, isLink = false, subject = t('subject') },
): Promise<Opening> =>
  orRefusal(needs.nav, subject, async () => {
    const card = await check(needs, source);
    const day = isOwn ? undefined : dailyDateOf(card.replay);
    if (day) noteFriend(needs, card.replay, day);
    if (day && !card.playback)
      return () => ({ ...dailyScreen(needs, card.replay), ...(!isLink && { remembered: () => undefined }) });
    const menu = () => replayCardMenu(needs, card, isOwn);
    return () => ({ ...(isLink ? { menu } : transient(menu)), topic: card.replay });
  });

export const openReplayFile = (needs: ReplayNeeds, file: File): Promise<Opening> =>
  orRefusal(needs.nav, file.name, async () => {
    if (file.size > MAX_REPLAY_BYTES) throw new Refusal(REPLAY_TOO_LARGE);
    return openChallenge(needs, { text: await file.text() }, { subject: file.name });
  });

export const openRace = (needs: ReplayNeeds, source: ReplaySource): Promise<Opening> =>
  orRefusal(needs.nav, t('subject'), async () => ({
    to: 'run',
    request: raceRequest(await check(needs, source)),
  }));

export const openWatch = (needs: ReplayNeeds, source: Replay): Promise<Opening> =>
  orRefusal(needs.nav, t('subject'), async () => {
    const { ui, playback, replay } = await check(needs, source);
    return playback && (() => new WatchScreen(needs, ui, playback.branch(), replay));
  });

export const openShare = (needs: ReplayNeeds, route: Extract<Route, { to: 'share' }>): Promise<Opening> =>
  orRefusal(needs.nav, t('subject'), async () => {
    const replay = replayOf(needs, route.replay);
    // Made now, because a share sheet opens only straight from a tap.
    const picture = route.picture && (await pictureFile(`${fileStemOf(replay)}.png`, route.picture));
    return () => shareScreen(needs, replay, route.isOwn ?? false, picture);
  });
