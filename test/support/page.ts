import { vi } from 'vitest';

/** Stands in for the page's globals. Returns a function that sends the window an event, and lets promises settle. */
export function standInPage({ window = {}, document = {}, navigator = {} } = {}) {
  const target = Object.assign(new EventTarget(), window);
  vi.stubGlobal('window', target);
  vi.stubGlobal('document', Object.assign(new EventTarget(), document));
  vi.stubGlobal('navigator', navigator);
  vi.stubGlobal('matchMedia', (query) =>
    Object.assign(new EventTarget(), { matches: query.includes('coarse') }),
  );
  return (type, fields = {}) => {
    target.dispatchEvent(Object.assign(new Event(type), fields));
    return new Promise(setImmediate);
  };
}
