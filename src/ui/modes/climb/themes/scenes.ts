import { OnDemand } from '../../../../engine/host/on-demand.ts';
import type { ChapterName } from '../../../../entities/climb/kinds.ts';
import type { ThemeScene } from './theme-scene.ts';

const onDemand = (load: () => Promise<{ SCENE: ThemeScene }>) =>
  new OnDemand(async () => (await load()).SCENE);

/** Each theme's art, tune, words and drawing code are a download of their own. */
export const SCENES: Readonly<Record<ChapterName, OnDemand<ThemeScene>>> = {
  notebook: onDemand(() => import('./notebook/scene.ts')),

  meadow: onDemand(() => import('./meadow/scene.ts')),

  sky: onDemand(() => import('./sky/scene.ts')),

  blueprint: onDemand(() => import('./blueprint/scene.ts')),

  night: onDemand(() => import('./night/scene.ts')),

  space: onDemand(() => import('./space/scene.ts')),

  sea: onDemand(() => import('./sea/scene.ts')),

  snow: onDemand(() => import('./snow/scene.ts')),
};

/** A run begins in the notebook, so its scene comes with the mode. */
export const withFirstScene = async <Module>(mode: Promise<Module>): Promise<Module> =>
  (await Promise.all([mode, SCENES.notebook.load()]))[0];

/** The doodles and titles of the chapters that have no theme, as under rules 1. */
export const SKETCHES = new OnDemand(
  async () => (await import('../../../../../assets/art/climb/chapters.ts')).CHAPTER_ART,
);
