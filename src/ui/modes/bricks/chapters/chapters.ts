import { OnDemand } from '../../../../engine/host/on-demand.ts';
import { CAMPAIGN, CHAPTER_LENGTH } from '../../../../entities/bricks/levels/campaign.ts';
import type { Stationery } from '../../../views/paper.ts';
import type { ChapterScene } from './chapter-scene.ts';

export interface Chapter {
  readonly id: 'mill' | 'pier' | 'space' | 'workshop' | 'deep';
  /** Pale, so that ink outlines and the ball read on it. */
  readonly paper: Stationery;
  /** Its backdrop and tune, which are a download of their own. */
  readonly scene: OnDemand<ChapterScene>;
}

const chapter = (
  id: Chapter['id'],
  load: () => Promise<{ SCENE: ChapterScene }>,
  paper: Stationery,
): Chapter => ({
  id,
  paper,
  scene: new OnDemand(async () => (await load()).SCENE),
});

/** Those of the second book, in order. */
export const CHAPTERS: readonly Chapter[] = [
  chapter('mill', () => import('./mill.ts'), {
    paper: 0xf1f7dc,
    ruling: 0xdcebbd,
    margin: 0xe9963a,
    rowHeight: 40,
  }),
  chapter('pier', () => import('./pier.ts'), {
    paper: 0xffe9dc,
    ruling: 0xfbd3c8,
    margin: 0xfbd3c8,
    rowHeight: 960,
    columnWidth: 60,
  }),
  chapter('space', () => import('./space.ts'), {
    paper: 0xddd3f5,
    ruling: 0xcbbfec,
    margin: 0xddd3f5,
    rowHeight: 135,
    columnWidth: 135,
  }),
  chapter('workshop', () => import('./workshop.ts'), {
    paper: 0xd3e4f7,
    ruling: 0xeef5fd,
    margin: 0x6f9bd1,
    rowHeight: 30,
    columnWidth: 30,
  }),
  chapter('deep', () => import('./deep.ts'), {
    paper: 0xc3ece8,
    ruling: 0xc3ece8,
    margin: 0xc3ece8,
    rowHeight: 960,
  }),
];

/** For a level's place in the two books, from 0. The first book has no chapters. */
export const chapterAt = (place: number): Chapter | undefined =>
  CHAPTERS[Math.floor((place - CAMPAIGN.length) / CHAPTER_LENGTH)];
