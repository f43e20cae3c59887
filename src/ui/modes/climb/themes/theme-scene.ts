// How a theme looks and sounds. `Name` is the names of its own drawings; it may also use the climb's.
import type { Sound, Tune } from '../../../../engine/host/audio/sound.ts';
import type { Frames } from '../../../../engine/render/atlas.ts';
import type { Art } from '../../../../engine/render/drawing.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import type { Entity } from '../../../../engine/sim/entity.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import type { Vec } from '../../../../engine/sim/vec.ts';
import type { Attack } from '../../../../entities/climb/attack.ts';
import type { ClimbGame } from '../../../../entities/climb/climb-game.ts';
import type { ClimbEvent } from '../../../../entities/climb/events.ts';
import type { Monster } from '../../../../entities/climb/monster.ts';
import type { Platform } from '../../../../entities/climb/platform.ts';
import type { Reel } from '../../../views/animation.ts';
import type { BackdropLayer } from '../views/backdrop.ts';
import type { PaperLook } from '../views/chapter-looks.ts';
import type { ClimbFrame, ClimbFrames } from '../views/climb-atlas.ts';
import type { ClimbKit } from '../views/climb-kit.ts';
import type { DangerLook, PlatformLook } from '../views/looks.ts';

/** The frame that is being drawn. */
export interface Moment {
  /** Of animation, since the view was made. */
  readonly seconds: number;
  /** Seconds since the last frame: 0 while paused. */
  readonly elapsed: number;
  /** Between the last two ticks. */
  readonly blend: number;
  readonly cameraY: number;
}

/** Where a thing is in this frame. */
export const shownAt = ({ x, y, previousX, previousY }: Entity, { blend }: Moment): Vec => ({
  x: lerp(previousX, x, blend),
  y: lerp(previousY, y, blend),
});

/** What a theme's own drawing code works with. */
export interface Brush<Name extends string = never> extends Pick<ClimbKit, 'flourishes' | 'jolt' | 'sound'> {
  readonly frames: ClimbFrames & Frames<Name>;
  readonly game: ClimbGame;
  readonly moment: Moment;
  /** Eases to 1 while the theme's rule holds, as the chapter's own or as its guest, and then back to 0. */
  readonly presence: number;
}

/** How the shared view would draw a thing in this frame, in the world. It is reused, so don't keep it. */
export interface Pose<Name extends string = never> {
  frame: Name | ClimbFrame;
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
  angle: number;
  alpha: number;
}

export interface Drawn<Name extends string, Thing> {
  /** Draws in place of the one sprite. It may change `pose` and pass it to `drawPose`. */
  readonly draw?: (batch: SpriteBatch, thing: Thing, pose: Pose<Name>, brush: Brush<Name>) => void;
}

export function drawPose<Name extends string>(
  batch: SpriteBatch,
  { frame, x, y, scaleX, scaleY, angle, alpha }: Pose<Name>,
  { frames }: Pick<Brush<Name>, 'frames'>,
): void {
  batch.draw(frames[frame], x, y, scaleX, scaleY, angle, alpha);
}

export type ThemePlatformLook<Name extends string = never> = PlatformLook<Name | ClimbFrame> &
  Drawn<Name, Platform>;

export interface MonsterLook<Name extends string = never>
  extends DangerLook<Name | ClimbFrame>, Drawn<Name, Monster> {
  /** The lines that its wind-up shows in place of straight dashes. Each gives a place for a share from 0 to 1. */
  readonly tells?: (monster: Monster, game: ClimbGame) => readonly ((share: number) => Vec)[];
}

export interface AttackLook<Name extends string = never> extends Drawn<Name, Attack> {
  readonly reel: Reel<Name | ClimbFrame>;
  /** 'upright' by default. 'heading' turns art that points right along its path; 'box' stretches it to its box. */
  readonly fit?: 'upright' | 'heading' | 'box';
  /** Radians a second. */
  readonly spin?: number;
  /** It is drawn during its warning too, trembling. */
  readonly showsEarly?: boolean;
  /** By default, one that will move shows its path, and any other its box. */
  readonly warning?: 'path' | 'box' | 'none';
  /** Heard as it is launched. */
  readonly sound?: Sound;
}

/** A theme's state for one view. Its hooks are called while its chapter, or one with it as guest, is on the page. */
export interface ThemeEffects {
  react?(event: ClimbEvent): void;
  /** On the page, over the backdrop. */
  drawBack?(page: SpriteBatch): void;
  /** In the world, under the platforms. */
  drawUnder?(world: SpriteBatch): void;
  /** In the world, over platforms and monsters, and under stars, attacks, warnings and shots. Darkness goes here. */
  drawOver?(world: SpriteBatch): void;
  /** On the page, over the hopper. */
  drawFront?(page: SpriteBatch): void;
}

export interface ThemeWords {
  readonly title: string;
  /** A line that tells the world's rule. */
  readonly tip: string;
  /** For hoppers that cannot shoot, where `tip` tells them to. */
  readonly unarmedTip?: string;
  /** On its finale's banner. */
  readonly finale: string;
}

export interface ThemeScene<Name extends string = never> {
  readonly words: () => ThemeWords;
  readonly paper: PaperLook;
  readonly art: Art<Name>;
  /** From far to near. */
  readonly backdrop: readonly BackdropLayer<NoInfer<Name> | ClimbFrame>[];
  /** By variant. A missing row is drawn as under rules 1. */
  readonly platforms: Readonly<Record<string, ThemePlatformLook<NoInfer<Name>>>>;
  /** By variant, with the finale's boss. `ending` is the sentence for a run that it ends. */
  readonly monsters: Readonly<Record<string, MonsterLook<NoInfer<Name>> & { readonly ending: () => string }>>;
  /** By variant. */
  readonly attacks: Readonly<Record<string, AttackLook<NoInfer<Name>>>>;
  /** Three layers always play. The meter adds all but the last, which is for the finale and the comet. */
  readonly tune: Tune;
  readonly effects?: (brush: Brush<NoInfer<Name>>) => ThemeEffects;
}

/** Checks a scene against the names of its art, and then forgets them, so that all scenes have one type. */
export const themeScene = <Name extends string>(scene: ThemeScene<Name>): ThemeScene =>
  scene as unknown as ThemeScene;
