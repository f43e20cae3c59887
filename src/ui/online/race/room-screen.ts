// A room's screen stays in the stack under each race, starts it, and calls it off when time is up.
import { MENU_SOUNDS } from '../../../../assets/sounds/menu.ts';
import { raceRun, type Room } from '../../../entities/online/race.ts';
import { Runner } from '../../runner/runner.ts';
import type { Route, Screen } from '../../shell/navigation.ts';
import type { OnlineNeeds } from '../menus/needs.ts';
import { LiveRoom } from './live-room.ts';
import { roomMenu } from './room-menu.ts';

const WATCH_MS = 50;

/** A racer who comes back carries on from where they were. */
function raceRoute({ unfinished }: Runner, { code, seed }: Room): Route {
  if (unfinished?.seed === seed && unfinished.series?.room === code) return { to: 'resume' };
  return { to: 'run', request: { ...raceRun(seed), isSlow: false, series: { room: code } } };
}

export function roomScreen(needs: OnlineNeeds, code: string): Screen {
  const { nav, speaker, together } = needs;
  const live = new LiveRoom(together.online, code);
  const runner = new Runner(needs);
  const uncover = (): void => nav.backTo((other) => other === screen);
  const menu = roomMenu(needs, live, () => {
    uncover();
    nav.back();
  });
  const isOnShow = (): boolean => ['room', 'countdown', 'podium'].includes(nav.menu?.name ?? '');
  /** The round that was last counted down to, begun and ended here. */
  const seen = { counted: 0, begun: 0, ended: 0 };
  let shownSecond = 0;

  const watch = (): void => {
    const { room, own, startsInMs, endsInMs } = live;
    if (!room) return;
    const isFirst = (step: keyof typeof seen): boolean =>
      seen[step] !== room.round && (seen[step] = room.round) > 0;
    const hasRun = own?.result ?? together.online.store.value.unsent.some((run) => run.room === code);
    if (own?.isRacing && !hasRun) {
      if (startsInMs > 0) {
        if (isFirst('counted')) uncover();
      } else if (endsInMs > 0) {
        // After a reload, the run may have come back by itself.
        if (isFirst('begun') && !nav.top.scene) nav.go(raceRoute(runner, room));
      } else if (isFirst('ended')) uncover();
    }
    const second = Math.ceil(Math.max(0, startsInMs > 0 ? startsInMs : endsInMs) / 1000);
    if (second === shownSecond || !isOnShow()) return;
    shownSecond = second;
    if (startsInMs > 0) speaker.play(MENU_SOUNDS.count);
    nav.refresh();
  };
  /** Or each visit would begin in this room. */
  const forgetMissedRace = (): void => {
    const isOver = live.refusal !== undefined || (live.room !== undefined && live.endsInMs <= 0);
    if (isOver && nav.top === screen && runner.unfinished?.series?.room === code) runner.forget();
  };
  const timer = setInterval(watch, WATCH_MS);
  live.changed.listen(() => {
    forgetMissedRace();
    if (isOnShow()) nav.refresh();
  });
  together.room = { live, menu };
  // So that a race begins for all at once.
  void needs.loadMode(raceRun(0).mode).catch(() => undefined);

  const screen: Screen = {
    menu,
    dispose() {
      clearInterval(timer);
      live.close();
      together.room = undefined;
    },
  };
  return screen;
}
