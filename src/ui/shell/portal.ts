// The messages between the game and the page whose frame it is in. See docs/hosting.md.
import type { Signal } from '../../engine/host/signal.ts';
import type { Needs } from './services.ts';

const SOURCE = 'inkhop';

/** They tell nothing of the player, so they go to a page of any origin. */
const post = (type: 'ready' | 'play-start' | 'play-stop'): void =>
  window.parent.postMessage({ source: SOURCE, type }, '*');

/** `shown` is sent with a screen's name whenever it may have changed. */
export function talkToPortal(
  { nav, preferences }: Needs<'nav' | 'preferences'>,
  screen: string,
  shown: Signal<string>,
): void {
  let isPlaying = false;
  const tell = (name: string): void => {
    if (isPlaying === (name === 'play')) return;
    isPlaying = !isPlaying;
    post(isPlaying ? 'play-start' : 'play-stop');
  };
  window.addEventListener('message', ({ source, data }: MessageEvent<{ type?: unknown } | null>) => {
    if (source !== window.parent) return;
    if (data?.type === 'pause') nav.top.pause?.();
    if (data?.type === 'mute' || data?.type === 'unmute') preferences.hush(data.type === 'mute');
  });
  post('ready');
  tell(screen);
  shown.listen(tell);
}
