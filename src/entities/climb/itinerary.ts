import type { Chapters } from './chapters.ts';
import { Finale } from './finale.ts';
import type { Chapter } from './rules/climb-rules.ts';
import type { ClimbWorld } from './world.ts';

/** How far through its chapters the leader has come. */
export class Itinerary {
  index = 0;
  chapter: Chapter;
  finale: Finale | undefined;

  constructor(readonly chapters: Chapters) {
    [this.chapter] = chapters;
  }

  /** Begins and ends finales, and turns to the next chapter. Returns the stars that a passed finale pays. */
  follow(world: ClimbWorld): number {
    const next = this.chapters[this.index + 1];
    if (!next) return 0;
    const { player, x, y } = world.leader;
    const { name, theme } = this.chapter;
    const rules = world.rules.tour?.finale;
    if (rules && theme && !this.finale && y >= next.fromHeight - rules.height) {
      this.finale = new Finale(world, theme.boss, {
        min: next.fromHeight - rules.height,
        max: next.fromHeight,
      });
      world.emit({ type: 'finale-began', player, name, x, y });
    }
    this.finale?.follow(y);
    if (y < next.fromHeight) return 0;

    let stars = 0;
    if (rules && this.finale) {
      const { isUnhurt } = this.finale;
      stars = isUnhurt ? rules.unhurtStars : rules.stars;
      this.finale.end(world);
      this.finale = undefined;
      world.emit({ type: 'finale-passed', player, name, isUnhurt, stars, x, y });
    }
    if (next.fromHeight === world.rules.finish?.height) return stars;
    this.index++;
    this.chapter = next;
    world.emit({ type: 'chapter-reached', player, name: next.name, x, y });
    return stars;
  }
}
