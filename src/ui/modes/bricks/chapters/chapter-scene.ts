import type { Tune } from '../../../../engine/host/audio/sound.ts';
import type { Art } from '../../../../engine/render/drawing.ts';
import type { BackdropLayer } from '../../climb/views/backdrop.ts';

export interface ChapterScene<Name extends string = string> {
  readonly art: Art<Name>;
  /** From far to near. The page never scrolls, so a layer has no `speed`. */
  readonly backdrop: readonly Omit<BackdropLayer<NoInfer<Name>>, 'speed'>[];
  /** A layer for each step of heat. */
  readonly tune: Tune;
}

/** Checks a backdrop against the names of its art. Of a world's tune it keeps the layers that `heard` lists, in that order. */
export const chapterScene = <Name extends string>(
  { tune, ...scene }: ChapterScene<Name>,
  heard: readonly number[],
): ChapterScene => ({
  ...scene,
  tune: { ...tune, layers: heard.map((layer) => tune.layers[layer] ?? []) },
});
