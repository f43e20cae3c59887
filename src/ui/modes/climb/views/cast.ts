import { chapterTitle } from '../../../../../assets/art/climb/signs.ts';
import type { Frame, Frames } from '../../../../engine/render/atlas.ts';
import type { Bays } from '../../../../engine/render/bays.ts';
import type { Art } from '../../../../engine/render/drawing.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import {
  drawPose,
  type AttackLook,
  type Brush,
  type Drawn,
  type MonsterLook,
  type Pose,
  type ThemeEffects,
  type ThemePlatformLook,
  type ThemeScene,
  type ThemeWords,
} from '../themes/theme-scene.ts';
import { DANGER_LOOKS, isDangerKind, PLATFORM_LOOKS } from './looks.ts';

const PLATFORMS: Readonly<Record<string, ThemePlatformLook>> = PLATFORM_LOOKS;
const PLAIN_ATTACK: AttackLook = { reel: ['alarm'], fit: 'box' };

export const blankPose = (): Pose => ({
  frame: 'alarm',
  x: 0,
  y: 0,
  scaleX: 1,
  scaleY: 1,
  angle: 0,
  alpha: 1,
});

export function drawThing<Thing>(
  batch: SpriteBatch,
  thing: Thing,
  { draw }: Drawn<never, Thing>,
  pose: Pose,
  brush: Brush,
): void {
  if (draw) draw(batch, thing, pose, brush);
  else drawPose(batch, pose, brush);
}

/** The looks of one theme's things, or without a scene those of rules 1. */
export class Cast {
  constructor(
    readonly brush: Brush,
    readonly scene?: ThemeScene,
  ) {}

  platform(variant: string): ThemePlatformLook {
    const own = this.scene?.platforms;
    return own?.[variant] ?? PLATFORMS[variant] ?? own?.normal ?? PLATFORM_LOOKS.normal;
  }

  danger(variant: string): MonsterLook {
    return this.scene?.monsters[variant] ?? DANGER_LOOKS[isDangerKind(variant) ? variant : 'blot'];
  }

  attack(variant: string): AttackLook {
    return this.scene?.attacks[variant] ?? PLAIN_ATTACK;
  }
}

/** Bays know art by its identity, so each scene's is put together once. */
const titledArt = new WeakMap<ThemeScene, Art<'chapter-title'>>();

/** Puts a scene's art in a bay, where it is painted in spare time. */
export function lodgeScene(scene: ThemeScene, bays: Pick<Bays, 'lodge'>): Frames<'chapter-title'> {
  let art = titledArt.get(scene);
  if (!art) {
    const words = scene.words();
    titledArt.set(scene, (art = { ...scene.art, 'chapter-title': chapterTitle(() => words.title) }));
  }
  return bays.lodge(art);
}

/** A theme in one view. */
export class ThemeCast extends Cast {
  declare readonly scene: ThemeScene;
  declare readonly brush: Brush & { presence: number };
  readonly effects: ThemeEffects;
  readonly title: Frame;
  readonly words: ThemeWords;

  constructor(
    brush: Brush,
    scene: ThemeScene,
    private readonly bays: Pick<Bays, 'lodge'>,
  ) {
    const own = lodgeScene(scene, bays);
    super({ ...brush, frames: { ...brush.frames, ...own } }, scene);
    this.words = scene.words();
    this.title = own['chapter-title'];
    this.effects = scene.effects?.(this.brush) ?? {};
  }

  /** Call it in each frame in which its art is wanted. */
  keep(): void {
    lodgeScene(this.scene, this.bays);
  }
}
