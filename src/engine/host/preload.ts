/** Starts a download that a later request for the same address will take over. */
export function preload(href: string, as: 'script' | 'font' | 'fetch'): void {
  const rel = as === 'script' ? 'modulepreload' : 'preload';
  document.head.append(Object.assign(document.createElement('link'), { rel, as, href, crossOrigin: '' }));
}

/** Calls `listener` once the file at `path` has downloaded, whoever asked for it. */
export function onArrival(path: string, listener: () => void): void {
  new PerformanceObserver((arrivals, observer) => {
    if (!arrivals.getEntries().some(({ name }) => name.endsWith(path))) return;
    observer.disconnect();
    listener();
  }).observe({ type: 'resource', buffered: true });
}
