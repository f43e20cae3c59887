import { PADDLE_BODY } from '../../../../../assets/art/bricks/paddle.ts';
import { BRICKS_SOUNDS } from '../../../../../assets/sounds/bricks.ts';
import type { SpriteBatch } from '../../../../engine/render/sprite-batch.ts';
import { lerp } from '../../../../engine/sim/scalar.ts';
import { normalise, subtract, UP, type Vec } from '../../../../engine/sim/vec.ts';
import type { BricksGame } from '../../../../entities/bricks/bricks-game.ts';
import type { BricksEvent } from '../../../../entities/bricks/events.ts';
import { ease, wobble } from '../../../views/animation.ts';
import { TINTS } from '../../../views/common-atlas.ts';
import type { BricksFrame } from './bricks-atlas.ts';
import type { BricksKit } from './bricks-kit.ts';
import { drawSliced } from './sliced.ts';

/** Effects that lie over the whole body. */
const COATS = [
  ['sticky', 'paddle-glue'],
  ['frozen', 'paddle-ice'],
] as const;
const EYE_GAP = 8.5;
const PUPIL_REACH = 3.6;
const BLINK = { every: 3.7, seconds: 0.11 };
const MOOD_SECONDS = 0.8;

/** The body as drawn in this frame. */
interface Pose extends Vec {
  readonly width: number;
  /** Its height, as a multiple of that at rest. */
  readonly tallness: number;
}

/** The paddle, with a face that watches the ball. */
export class PaddleView {
  private clock = 0;
  private hitAt = -Infinity;
  private shotAt = -Infinity;
  private mood: { readonly eye: BricksFrame; readonly until: number } | undefined;
  private gaze: Vec = UP;
  private presence = 1;

  constructor(
    private readonly kit: BricksKit,
    private readonly game: BricksGame,
  ) {}

  react(event: BricksEvent): void {
    const { flourishes, sound } = this.kit;
    switch (event.type) {
      case 'served':
        this.hitAt = this.clock;
        sound.play(BRICKS_SOUNDS.serve);
        break;
      case 'paddle-hit':
        this.hitAt = this.clock;
        if (event.bumped) flourishes.stars(event, 4);
        flourishes.ring(event, event.bumped ? TINTS.red : TINTS.blue, event.bumped ? 0.7 : 0.35);
        sound.play(BRICKS_SOUNDS.paddle, event.bumped ? 7 : 0);
        break;
      case 'bumped':
        flourishes.dust({ x: event.x, y: event.y - PADDLE_BODY.height });
        sound.play(BRICKS_SOUNDS.bump);
        break;
      case 'shot':
        this.shotAt = this.clock;
        sound.play(BRICKS_SOUNDS.shot);
        break;
      case 'hurt':
      case 'level-cleared':
        this.hitAt = this.clock;
        this.mood = {
          eye: event.type === 'hurt' ? 'eye-hurt' : 'eye-happy',
          until: this.clock + MOOD_SECONDS,
        };
        break;
      default:
    }
  }

  draw(batch: SpriteBatch, blend: number, seconds: number): void {
    const { paddle } = this.game;
    const { frames } = this.kit;
    this.advance(seconds);
    const squash = wobble(this.clock - this.hitAt);
    const top = lerp(paddle.previousY, paddle.y, blend) + paddle.height / 2;
    const pose = {
      x: lerp(paddle.previousX, paddle.x, blend),
      // It is drawn deeper than it is, to have room for a face.
      y: top - PADDLE_BODY.height / 2 + 1 - 5 * squash,
      width: paddle.width + 10 * squash,
      tallness: 1 - 0.24 * squash,
    };

    if (paddle.effects.has('gun')) {
      const recoil = 7 * Math.exp(-14 * (this.clock - this.shotAt));
      batch.draw(frames['paddle-gun'], pose.x, pose.y + 23 - recoil, 1, 1, 0, this.presence);
    }
    this.drawLayer(batch, 'paddle', pose, this.presence);
    for (const [effect, coat] of COATS)
      if (paddle.effects.has(effect)) this.drawLayer(batch, coat, pose, this.presence);
    this.drawEyes(batch, pose);
  }

  private advance(seconds: number): void {
    const { paddle, balls, state } = this.game;
    this.clock += seconds;
    if (state === 'playing' && this.mood && this.clock > this.mood.until) this.mood = undefined;
    let lowest = balls[0];
    for (const ball of balls) if (lowest && ball.y < lowest.y) lowest = ball;
    const { x, y } = lowest ? normalise(subtract(lowest, paddle)) : UP;
    this.gaze = { x: ease(this.gaze.x, x, 22, seconds), y: ease(this.gaze.y, y, 22, seconds) };
    this.presence = ease(this.presence, paddle.vanished ? 0 : 1, paddle.vanished ? 9 : 30, seconds);
  }

  private drawLayer(
    batch: SpriteBatch,
    name: BricksFrame,
    { x, y, width, tallness }: Pose,
    alpha: number,
  ): void {
    const frame = this.kit.frames[name];
    drawSliced(batch, frame, x, y, width + frame.width - PADDLE_BODY.width, frame.height * tallness, alpha);
  }

  /** They stay, faintly, when a ghost paddle has gone. */
  private drawEyes(batch: SpriteBatch, { x, y, tallness }: Pose): void {
    const { frames } = this.kit;
    const alpha = lerp(0.3, 1, this.presence);
    const openness = this.clock % BLINK.every > BLINK.every - BLINK.seconds ? 0.2 : tallness;
    for (const side of [-1, 1]) {
      const eyeX = x + side * EYE_GAP + 3 * this.gaze.x;
      if (this.mood) {
        batch.draw(frames[this.mood.eye], eyeX, y, 1, tallness, 0, alpha);
        continue;
      }
      batch.draw(frames.eye, eyeX, y + 1.5, 1, openness, 0, alpha);
      batch.draw(
        frames.pupil,
        eyeX + PUPIL_REACH * this.gaze.x,
        y + 1.5 + PUPIL_REACH * this.gaze.y * openness,
        1,
        openness,
        0,
        alpha,
      );
    }
  }
}
