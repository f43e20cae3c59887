import { expect, test, vi } from 'vitest';
import { offerFile, pickFile } from '../../../src/engine/host/files.ts';
import { standInPage } from '../../support/page.ts';

/** Notes each element that is clicked, and whether it was in the document then. */
function phone(navigator = {}) {
  const [body, clicks] = [new Set(), []];
  const createElement = () => {
    const element = Object.assign(new EventTarget(), {
      click: () => clicks.push({ element, isInDocument: body.has(element) }),
      remove: () => body.delete(element),
    });
    return element;
  };
  const getElementById = (id) => [...body].find((element) => element.id === id);
  standInPage({
    navigator,
    document: { createElement, getElementById, body: { append: (child) => body.add(child) } },
  });
  return { body, clicks, downloads: () => clicks.map(({ element }) => element.download) };
}

test('the file input is in the document while its picker is open, and inputs do not pile up', () => {
  const { body, clicks } = phone();
  const chosen = vi.fn();
  pickFile(chosen);
  pickFile(chosen);
  expect(clicks.map(({ isInDocument }) => isInDocument)).toEqual([true, true]);
  expect(body.size).toBe(1);
  Object.assign(clicks[1].element, { files: ['level'] }).dispatchEvent(new Event('change'));
  expect(chosen.mock.calls).toEqual([['level']]);
});

test('an export goes to a share sheet that takes files', async () => {
  const share = vi.fn();
  const { downloads } = phone({ share, canShare: () => true });
  expect(await offerFile('a.json', '{}')).toBe(true);
  const [file] = share.mock.lastCall[0].files;
  expect([file.name, await file.text(), downloads()]).toEqual(['a.json', '{}', []]);
});

const failing = (name) => ({ canShare: () => true, share: () => Promise.reject(new DOMException('', name)) });

test.each([
  ['there is no sheet', {}],
  ['the sheet takes no files', { share() {}, canShare: () => false }],
  ['the sheet refuses this one', failing('NotAllowedError')],
])('an export is downloaded where %s', async (_, navigator) => {
  const { downloads } = phone(navigator);
  expect([await offerFile('a.json', '{}'), downloads()]).toEqual([true, ['a.json']]);
});

test('closing the sheet exports nothing', async () => {
  const { downloads } = phone(failing('AbortError'));
  expect([await offerFile('a.json', '{}'), downloads()]).toEqual([false, []]);
});
