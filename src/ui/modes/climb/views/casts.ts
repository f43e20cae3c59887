import type { OnDemand } from '../../../../engine/host/on-demand.ts';
import type { Frame, Frames } from '../../../../engine/render/atlas.ts';
import type { Bays } from '../../../../engine/render/bays.ts';
import { PAGE_HEIGHT } from '../../../../engine/sim/units.ts';
import { chapterIndexAt } from '../../../../entities/climb/chapters.ts';
import type { ChapterName } from '../../../../entities/climb/kinds.ts';
import type { Chapter, PartRules } from '../../../../entities/climb/rules/climb-rules.ts';
import { ease } from '../../../views/animation.ts';
import { SCENES, SKETCHES } from '../themes/scenes.ts';
import type { Brush } from '../themes/theme-scene.ts';
import { Cast, ThemeCast } from './cast.ts';
import type { SketchFrame } from './chapter-looks.ts';
import type { ClimbFrame } from './climb-atlas.ts';

/** In pixels above the page: a chapter is fetched from the first, and the game waits for it from the second. */
const AHEAD = { fetched: 12_000, needed: 600 };
/** Pixels below the page, for what is still falling from a chapter that has been left. */
const BEHIND = 200;
/** Per second. */
const PRESENCE_RATE = 4;

/** Loads what the chapters near the camera look like, and keeps their art in the atlas. */
export class Casts {
  /** The themes of the chapters on the page, and their guests. */
  readonly present: ThemeCast[] = [];
  /** What the page needs and lacks. The game holds still until it has come. */
  awaited: Pick<OnDemand<unknown>, 'hasFailed'> | undefined;
  private sketches: Frames<SketchFrame> | undefined;
  private readonly plain: Cast;
  private readonly made: Partial<Record<ChapterName, ThemeCast>> = {};
  private readonly kept: ChapterName[] = [];

  constructor(
    private readonly brush: Brush,
    private readonly bays: Bays,
  ) {
    this.plain = new Cast(brush);
    this.update(0);
  }

  /** Undefined while the theme has not arrived. */
  of({ theme }: Pick<PartRules, 'theme'>): Cast | undefined {
    return theme ? this.made[theme] : this.plain;
  }

  ofChapter({ theme }: Chapter): ThemeCast | undefined {
    return theme && this.made[theme.name];
  }

  /** A drawing of a chapter that has no theme. */
  sketch(name: ClimbFrame | SketchFrame): Frame | undefined {
    const { sketches, brush } = this;
    return name in brush.frames ? brush.frames[name as ClimbFrame] : sketches?.[name as SketchFrame];
  }

  /** For an event, which names no theme. */
  knowing(table: 'monsters' | 'attacks', variant: string): Cast {
    return this.present.find(({ scene }) => variant in scene[table]) ?? this.plain;
  }

  update(seconds: number): void {
    const { chapters, cameraY, tick } = this.brush.game;
    // The first frame waits for nothing that it does not show.
    const reach = tick === 0 ? AHEAD.needed : AHEAD.fetched;
    this.present.length = this.kept.length = 0;
    this.awaited = undefined;
    for (let index = chapterIndexAt(chapters, cameraY - BEHIND); index < chapters.length; index++) {
      const { fromHeight, theme, guest } = chapters[index] as Chapter;
      const above = fromHeight - cameraY - PAGE_HEIGHT;
      if (above > reach) break;
      const isNeeded = above < AHEAD.needed;
      if (theme) this.want(theme.name, isNeeded);
      else if (index > 0) this.wantSketches(isNeeded);
      if (guest) this.want(guest.name, isNeeded);
    }
    for (const name of this.kept) {
      const brush = this.made[name]?.brush;
      if (brush) brush.presence = ease(brush.presence, this.holdOf(name), PRESENCE_RATE, seconds);
    }
  }

  /** 1 while that theme's rule holds, and otherwise 0. */
  private holdOf(name: ChapterName): number {
    const { theme, guest } = this.brush.game.chapter;
    return Number(name === theme?.name || name === guest?.name);
  }

  private want(name: ChapterName, isNeeded: boolean): void {
    const scene = SCENES[name].want();
    if (!scene && isNeeded) this.awaited = SCENES[name];
    if (this.kept.includes(name) || this.kept.length === this.bays.count) return;
    this.kept.push(name);
    if (!scene) return;
    const cast = (this.made[name] ??= new ThemeCast(
      { ...this.brush, presence: this.holdOf(name) },
      scene,
      this.bays,
    ));
    cast.keep();
    if (isNeeded) this.present.push(cast);
  }

  private wantSketches(isNeeded: boolean): void {
    const art = SKETCHES.want();
    if (art) this.sketches = this.bays.lodge(art);
    else if (isNeeded) this.awaited = SKETCHES;
  }
}
