// What the tests do to a page to save time. Each of these runs in the page, before the game.

/** Every WebGL call is still made, but filling pixels in software would take most of the time. */
function discardPixels() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind !== 'webgl2' || !context) return context;
    context.enable(context.RASTERIZER_DISCARD);
    this.style.opacity = '0';
    return context;
  };
}

/** As on a busy device, an atlas then paints only the drawings that are shown. */
function withholdSpareTime() {
  window.requestIdleCallback = () => 0;
}

/** A wait calls `hurry(itsId)` in each frame. Once it has lasted, the game gets the long frames of a slow device. */
function offerHurry() {
  // What follows a press may be brief, and so is watched at its own speed.
  const PATIENT_FRAMES = 20;
  const SKIP_MS = 80;
  const { requestAnimationFrame } = window;
  let [wait, frames, skippedMs] = [undefined, 0, 0];
  window.requestAnimationFrame = (callback) => requestAnimationFrame((now) => callback(now + skippedMs));
  window.hurry = (id) => {
    frames = id === wait ? frames + 1 : 0;
    wait = id;
    if (frames > PATIENT_FRAMES) skippedMs += SKIP_MS;
  };
}

export async function takeShortcuts(context, { drawsPixels = false, paintsAhead = false } = {}) {
  await context.addInitScript(offerHurry);
  if (!drawsPixels) await context.addInitScript(discardPixels);
  if (!paintsAhead) await context.addInitScript(withholdSpareTime);
}
