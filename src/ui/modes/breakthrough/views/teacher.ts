import type { Device } from '../../../../engine/host/input/input.ts';
import type { Stage } from '../../../../engine/render/stage.ts';
import { PAGE_HEIGHT, TICKS_PER_SECOND } from '../../../../engine/sim/units.ts';
import type { BreakthroughGame } from '../../../../entities/breakthrough/breakthrough-game.ts';
import type { BreakthroughEvent } from '../../../../entities/breakthrough/events.ts';
import type { Keys } from '../../../../entities/progress/settings.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import { keyName, steeringKeys } from '../../../views/key-names.ts';
import { t } from '../text.ts';
import type { BreakthroughKit } from './breakthrough-kit.ts';
import type { Captions } from './captions.ts';
import { Lessons, PRAISE_SECONDS, type Lesson } from './lessons.ts';
import { ringFallingBalls } from './pointers.ts';
import { ROSETTE } from './scoreboard.ts';

/** Pixels of steering after which that lesson counts as learnt. */
const STEERED = 200;
/** The first wall has enough to teach without the dive. */
const FIRST_WALL_TO_DIVE = 2;
/** The line of controls fades over this much of the first climb. */
const HINT_HEIGHT = 300;
const SIZE = 31;

const isThreatened = ({ threats }: BreakthroughGame): boolean =>
  threats.all.some(({ attack }) => !attack.isHarmless);

function applies(lesson: Lesson, game: BreakthroughGame): boolean {
  const { arena, cameraY, fork, multiplier, stars } = game;
  if (lesson === 'steer') return arena.phase === 'ahead';
  if (lesson === 'fork') return fork !== undefined && fork.y < cameraY + PAGE_HEIGHT + 100;
  if (arena.phase !== 'fighting' || arena.barrier.isBare) return false;
  switch (lesson) {
    case 'dodge':
      return isThreatened(game);
    case 'stay':
      return arena.isOpen;
    case 'hole':
      return !arena.isOpen && !arena.guardian;
    case 'eye':
      return arena.guardian !== null;
    case 'stars':
      return stars.some(({ variant }) => variant === 'falling');
    case 'multiplier':
      return multiplier > 1;
    case 'dive':
    case 'smash':
      return arena.number >= FIRST_WALL_TO_DIVE;
    case 'head':
      return true;
  }
}

function wordLesson(lesson: Lesson, device: Device, keys: Keys): string {
  if (lesson === 'steer')
    return t(`lesson.steer.${device}`, { first: steeringKeys(keys, 0), second: steeringKeys(keys, 1) });
  return lesson === 'dive'
    ? t(`lesson.dive.${device}`, { key: keyName(keys, 'use') })
    : t(`lesson.${lesson}`);
}

/** Gives a new player lessons, and anyone else one line of controls as the run begins. */
export class Teacher {
  private readonly lessons: Lessons | undefined;
  private steered = 0;
  private wasHit = false;
  /** Only a player's controls ask for lessons to be drawn: a bot's never do. */
  private hasPupil = false;

  constructor(
    private readonly kit: BreakthroughKit,
    private readonly game: BreakthroughGame,
    private readonly captions: Captions,
    teach: boolean,
  ) {
    this.lessons = teach ? new Lessons() : undefined;
  }

  get isTeaching(): boolean {
    return this.hasPupil && this.lessons?.current !== undefined;
  }

  react(event: BreakthroughEvent): void {
    this.lessons?.react(event);
    if (event.type === 'attack-announced') this.wasHit = false;
    if (event.type === 'hurt') this.wasHit = true;
  }

  advance({ world }: Stage, blend: number, seconds: number): void {
    const { game, lessons } = this;
    if (!lessons || !this.hasPupil) return;
    this.steered += Math.abs(game.hopper.steerVelocity) * TICKS_PER_SECOND * seconds;
    if (this.steered > STEERED) lessons.learn('steer');
    if (lessons.current === 'dodge' && !this.wasHit && !isThreatened(game)) lessons.learn('dodge');
    lessons.advance(seconds, (lesson) => applies(lesson, game));
    if (lessons.current === 'head' || lessons.current === 'smash')
      ringFallingBalls(world, this.kit.frames, game.balls, blend, lessons.age, TINTS.hopper);
  }

  draw(stage: Stage, device: Device, keys: Keys): void {
    const { captions, game, lessons } = this;
    this.hasPupil = true;
    if (!lessons) {
      const alpha = Math.min(1, 2 - game.cameraY / HINT_HEIGHT);
      if (alpha <= 0) return;
      const text = t(`hint.${device}`, { steer: steeringKeys(keys, 0), dive: keyName(keys, 'use') });
      captions.drawLesson(text, 27, TINTS.yellow, alpha);
    } else if (lessons.current) {
      const { current, age, sinceLearnt } = lessons;
      const alpha = Math.min(1, age * 5, (PRAISE_SECONDS - sinceLearnt) * 4);
      captions.drawLesson(
        wordLesson(current, device, keys),
        SIZE,
        sinceLearnt > 0 ? TINTS.green : TINTS.yellow,
        alpha,
      );
      const x = ROSETTE.x - 66 + 5 * Math.sin(age * 7);
      if (current === 'multiplier')
        stage.front.draw(this.kit.frames.arrow, x, ROSETTE.y - 14, 1.2, 1.2, -1.4, alpha, TINTS.yellow);
    }
  }
}
