// The art of each ware is a module of its own, fetched when it is worn or the shop opens.
import type { Costume } from '../../../../assets/art/climb/hopper.ts';
import { OUTFITS } from '../../../../assets/art/climb/outfits.ts';
import type { Outfit } from '../../../../assets/art/shop/outfit.ts';
import type { Paper } from '../../../../assets/art/shop/paper.ts';
import type { Trail } from '../../../../assets/art/shop/trail.ts';
import type { Save } from '../../../entities/progress/save.ts';
import { attireOf, WARES, type Attire, type WareName } from '../../../entities/progress/wares.ts';

/** A ware is the part of an outfit that it fills. */
const look = (costume: Costume): Partial<Outfit> => ({ costume });
const trail = (trail: Trail): Partial<Outfit> => ({ trail });
const paper = (paper: Paper): Partial<Outfit> => ({ paper });

// prettier-ignore
const LOADERS: Readonly<Record<WareName, () => Promise<Partial<Outfit>>>> = {
  astronaut: async () => look((await import('../../../../assets/art/shop/looks/astronaut.ts')).ASTRONAUT),
  cat: async () => look((await import('../../../../assets/art/shop/looks/cat.ts')).CAT),
  dragon: async () => look((await import('../../../../assets/art/shop/looks/dragon.ts')).DRAGON),
  robot: async () => look((await import('../../../../assets/art/shop/looks/robot.ts')).ROBOT),
  shark: async () => look((await import('../../../../assets/art/shop/looks/shark.ts')).SHARK),
  sundae: async () => look((await import('../../../../assets/art/shop/looks/sundae.ts')).SUNDAE),
  toadstool: async () => look((await import('../../../../assets/art/shop/looks/toadstool.ts')).TOADSTOOL),
  unicorn: async () => look((await import('../../../../assets/art/shop/looks/unicorn.ts')).UNICORN),
  viking: async () => look((await import('../../../../assets/art/shop/looks/viking.ts')).VIKING),
  blaze: async () => trail((await import('../../../../assets/art/shop/trails/blaze.ts')).BLAZE),
  bubbles: async () => trail((await import('../../../../assets/art/shop/trails/bubbles.ts')).BUBBLES),
  butterflies: async () => trail((await import('../../../../assets/art/shop/trails/butterflies.ts')).BUTTERFLIES),
  leaves: async () => trail((await import('../../../../assets/art/shop/trails/leaves.ts')).LEAVES),
  lightning: async () => trail((await import('../../../../assets/art/shop/trails/lightning.ts')).LIGHTNING),
  melody: async () => trail((await import('../../../../assets/art/shop/trails/melody.ts')).MELODY),
  rainbow: async () => trail((await import('../../../../assets/art/shop/trails/rainbow.ts')).RAINBOW),
  squiggle: async () => trail((await import('../../../../assets/art/shop/trails/squiggle.ts')).SQUIGGLE),
  airmail: async () => paper((await import('../../../../assets/art/shop/papers/airmail.ts')).AIRMAIL),
  comic: async () => paper((await import('../../../../assets/art/shop/papers/comic.ts')).COMIC),
  jotter: async () => paper((await import('../../../../assets/art/shop/papers/jotter.ts')).JOTTER),
  picnic: async () => paper((await import('../../../../assets/art/shop/papers/picnic.ts')).PICNIC),
  score: async () => paper((await import('../../../../assets/art/shop/papers/score.ts')).SCORE),
  treasure: async () => paper((await import('../../../../assets/art/shop/papers/treasure.ts')).TREASURE),
  watercolour: async () => paper((await import('../../../../assets/art/shop/papers/watercolour.ts')).WATERCOLOUR),
  waves: async () => paper((await import('../../../../assets/art/shop/papers/waves.ts')).WAVES),
};

const loaded = new Map(Object.entries(OUTFITS).map(([name, costume]) => [name, look(costume)]));
const outfits = new Map<string, Outfit>();

/** Whether anything new has arrived. It rejects if the connection fails. */
export async function loadWares(names: readonly string[]): Promise<boolean> {
  const missing = WARES.filter(({ name }) => names.includes(name) && !loaded.has(name));
  await Promise.all(missing.map(async ({ name }) => loaded.set(name, await LOADERS[name]())));
  return missing.length > 0;
}

/** Never rejects: the game plays as well in plain clothes. */
export const loadWorn = (save: Save): Promise<boolean> =>
  loadWares(Object.values(attireOf(save))).catch(() => false);

/** The same object for the same attire. What is unknown, or has not arrived, is plain. */
export function outfitOf({ look, trail, paper }: Attire): Outfit {
  const key = [look, trail, paper].map((name) => (loaded.has(name) ? name : '')).join();
  const outfit = outfits.get(key) ?? {
    costume: loaded.get(look)?.costume ?? OUTFITS.classic,
    trail: loaded.get(trail)?.trail,
    paper: loaded.get(paper)?.paper,
  };
  outfits.set(key, outfit);
  return outfit;
}

export const wornOutfit = (save: Save): Outfit => outfitOf(attireOf(save));
