import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { vi } from 'vitest';
import { Stage } from '../../src/engine/render/stage.ts';

/** An object on which any method that it lacks does nothing. */
const lenient = (target) =>
  new Proxy(target, { get: (own, key) => (key in own ? own[key] : () => undefined) });

/** A stage whose canvases note what is written on them, in letters half as wide as they are high. */
export function standInStage() {
  const canvases = [];
  const written = [];
  const createElement = () => {
    const canvas = { getContext: () => context };
    const context = lenient({
      canvas,
      measureText: (text) => ({ width: (text.length * parseFloat(context.font)) / 2 }),
      fillText: (text) => written.push({ text, direction: context.direction }),
    });
    canvases.push(canvas);
    return canvas;
  };
  const engine = new NullEngine();
  const stage = new Stage(engine);
  engine._gl = lenient({});
  engine.getCaps().maxTextureSize = 16384;
  vi.stubGlobal('document', { createElement });
  vi.stubGlobal('Path2D', function () {
    return lenient({});
  });
  vi.stubGlobal('requestIdleCallback', () => undefined);
  const textures = () => stage.scene.textures.map((texture) => texture.getSize());
  return { stage, canvases, written, textures };
}
