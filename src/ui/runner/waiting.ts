import { inSlices } from '../../engine/host/slices.ts';
import type { Navigation } from '../shell/navigation.ts';
import { t } from '../text/runs.ts';
import { messageMenu } from '../widgets/message-menu.ts';
import type { Pacer } from './runner.ts';

/** Work that ends sooner shows no screen of its own. */
const PATIENCE_STEPS = 20_000;

/** Runs long work in slices, under a screen that can cancel it. The navigator ignores what a cancelled route gives. */
export const waitingScreen =
  (nav: Navigation, title: string): Pacer =>
  async (step) => {
    const message = { title, lines: [t('waiting.text')], back: nav.back, backLabel: t('waiting.cancel') };
    const describe = () => ({ ...messageMenu(message), name: 'checking' });
    const isShown = (): boolean => nav.top.menu === describe;
    let steps = 0;
    const isWanted = (): boolean => steps <= PATIENCE_STEPS || isShown();
    await inSlices(() => {
      if (steps++ === PATIENCE_STEPS) nav.open(describe);
      return isWanted() && step();
    });
    if (!isWanted()) throw new DOMException('', 'AbortError');
    if (isShown()) nav.dismiss();
  };
