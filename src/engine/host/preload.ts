/** Starts a download that a later request for the same address will take over. */
export function preload(href: string, as: 'script' | 'font' | 'fetch'): HTMLLinkElement {
  const rel = as === 'script' ? 'modulepreload' : 'preload';
  const link = Object.assign(document.createElement('link'), { rel, as, href, crossOrigin: '' });
  return document.head.appendChild(link);
}
