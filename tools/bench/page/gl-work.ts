export interface GlWork {
  clears: number;
  drawCalls: number;
  texturePixels: number;
  largestUpload: number;
  bufferBytes: number;
}

type Note = (work: GlWork, parts: unknown[]) => void;

/**
 * Starts to count WebGL calls, from outside the page's code. Returns a function that takes the count.
 * It uses nothing outside itself, so that a test can send it to a page.
 */
export function countGlWork(): () => GlWork {
  const noWork = (): GlWork => ({
    clears: 0,
    drawCalls: 0,
    texturePixels: 0,
    largestUpload: 0,
    bufferBytes: 0,
  });

  const draw: Note = (work) => work.drawCalls++;

  /** The size is that of the last argument, a canvas or an image, unless the call has one of its own. */
  const texture =
    (widthAt: number): Note =>
    (work, parts) => {
      const source = parts.at(-1) as { width: number; height: number };
      const [width, height] = parts.length < 9 ? [source.width, source.height] : parts.slice(widthAt);
      const pixels = Number(width) * Number(height);
      work.texturePixels += pixels;
      work.largestUpload = Math.max(work.largestUpload, pixels);
    };

  /** Both calls may end with an offset and a length, in elements. */
  const buffer =
    (dataAt: number): Note =>
    (work, parts) => {
      const data = parts[dataAt] as { byteLength?: number; BYTES_PER_ELEMENT?: number } | null;
      const length = parts[4] as number | undefined;
      work.bufferBytes += length ? length * (data?.BYTES_PER_ELEMENT ?? 1) : (data?.byteLength ?? 0);
    };

  const notes: Record<string, Note> = {
    clear: (work) => work.clears++,
    drawArrays: draw,
    drawElements: draw,
    drawArraysInstanced: draw,
    drawElementsInstanced: draw,
    texImage2D: texture(3),
    texSubImage2D: texture(4),
    bufferData: buffer(1),
    bufferSubData: buffer(2),
  };

  let work = noWork();
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const [name, note] of Object.entries(notes)) {
      const original = Reflect.get(prototype, name) as ((...parts: unknown[]) => unknown) | undefined;
      if (!original) continue;
      Reflect.set(prototype, name, function (this: unknown, ...parts: unknown[]) {
        note(work, parts);
        return original.apply(this, parts);
      });
    }
  }
  return () => {
    const taken = work;
    work = noWork();
    return taken;
  };
}
