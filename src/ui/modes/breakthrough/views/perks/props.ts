// What perks have put in the arena.
import type { PERK_SPRITES } from '../../../../../../assets/art/breakthrough/perks.ts';
import type { SpriteBatch } from '../../../../../engine/render/sprite-batch.ts';
import type { PerkName } from '../../../../../entities/breakthrough/kinds.ts';
import { placeOf } from '../../../../../entities/breakthrough/perks/keepers.ts';
import { TINTS } from '../../../../views/common-atlas.ts';
import { drawnX, drawnY, partyTint, type PerkScene } from './perk-scene.ts';

interface MissileLook {
  readonly frame: keyof typeof PERK_SPRITES;
  readonly scale: number;
  readonly tint?: number;
  /** Added to its heading, in radians. */
  readonly turn?: number;
  /** How far it rocks each way, in radians. */
  readonly rock?: number;
  /** Radians a second. */
  readonly spin?: number;
}

const SHOOTING_STAR: MissileLook = { frame: 'prop-shooting-star', scale: 1 };
const MISSILE_LOOKS: Partial<Record<PerkName, MissileLook>> = {
  scissors: { frame: 'perk-scissors', scale: 1.1, turn: -Math.PI / 2, rock: 0.25 },
  eraser: { frame: 'perk-eraser', scale: 1.4, turn: -Math.PI / 2, rock: 0.5 },
  'quick-return': { frame: 'prop-boomerang', scale: 1, spin: 22 },
  'piercing-header': { frame: 'prop-drill', scale: 1, rock: 0.12 },
  'spare-heart': { frame: 'prop-heart', scale: 1, spin: 9 },
  fireworks: { frame: 'prop-rocket', scale: 1 },
  'solar-system': { frame: 'prop-planet', scale: 0.9, rock: 1 },
  'meteor-shower': { ...SHOOTING_STAR, scale: 1.5, tint: TINTS.brown },
};

/** The brick that the marks were drawn to fit. */
const MARKED = { width: 54, height: 34 };
const ORBIT_DASHES = 14;

export function drawProps(world: SpriteBatch, scene: PerkScene): void {
  const { game, frames, blend, clock } = scene;
  const { missiles, shelf, shocks } = game.kit.props;
  drawMarks(world, scene);
  drawPlanets(world, scene);
  if (shelf) world.draw(frames['prop-shelf'], shelf.x, shelf.y - 8);
  for (const { x, side } of shocks) {
    for (const behind of [2, 1, 0]) {
      const scale = 1.5 - behind * 0.4;
      const y = game.arena.floorY + 27 * scale;
      world.draw(frames['prop-shock'], x - side * behind * 48, y, side * scale, scale, 0, 1 - behind * 0.3);
    }
  }
  for (const missile of missiles) {
    const look = MISSILE_LOOKS[missile.variant] ?? SHOOTING_STAR;
    const { frame, scale, turn = 0, rock = 0, spin = 0 } = look;
    const angle =
      Math.atan2(missile.direction.y, missile.direction.x) +
      turn +
      spin * clock +
      rock * Math.sin(clock * 35);
    const tint = frame === 'prop-planet' ? partyTint(missile.id) : look.tint;
    world.draw(frames[frame], drawnX(missile, blend), drawnY(missile, blend), scale, scale, angle, 1, tint);
  }
}

function drawMarks(world: SpriteBatch, { game, frames, blend, clock }: PerkScene): void {
  const { highlighted, stains, stapled } = game.kit.props;
  for (const { brick } of stains) {
    const [scaleX, scaleY] = [brick.width / MARKED.width, brick.height / MARKED.height];
    world.draw(frames['prop-stain'], drawnX(brick, blend), drawnY(brick, blend), scaleX, scaleY);
  }
  for (const brick of highlighted) {
    const swell = 1 + 0.06 * Math.sin(clock * 7);
    const [x, y] = [drawnX(brick, blend), drawnY(brick, blend)];
    world.draw(
      frames['prop-highlight'],
      x,
      y,
      (swell * brick.width) / MARKED.width,
      (swell * brick.height) / MARKED.height,
    );
    world.draw(frames['gold-star'], x + brick.width / 2, y + brick.height / 2, swell, swell, -0.3);
  }
  stapled.forEach((brick, index) => {
    const [x, y] = [drawnX(brick, blend), drawnY(brick, blend) - brick.height / 2];
    const next = stapled[index + 1];
    if (next)
      world.line(
        frames.rule,
        x,
        y,
        drawnX(next, blend),
        drawnY(next, blend) - next.height / 2,
        0.8,
        TINTS.hopper,
      );
    world.draw(frames['prop-staple'], x, y, 1.2, 1.2, 0.2);
  });
}

function drawPlanets(world: SpriteBatch, { game, frames, hopper }: PerkScene): void {
  game.kit.props.planets.forEach((planet, index) => {
    const { bearing, radius } = planet;
    const heading = Math.atan2(bearing.y, bearing.x);
    // The compass's pencil line fades behind the planet.
    for (let dash = 1; dash <= ORBIT_DASHES; dash++) {
      const angle = heading - (dash * 20) / radius;
      const [x, y] = [hopper.x + radius * Math.cos(angle), hopper.y + radius * Math.sin(angle)];
      world.draw(
        frames.dash,
        x,
        y,
        0.6,
        0.7,
        angle + Math.PI / 2,
        0.6 * (1 - dash / ORBIT_DASHES),
        TINTS.faded,
      );
    }
    const { x, y } = placeOf(planet, hopper);
    world.draw(frames['prop-planet'], x, y, 1.3, 1.3, 0.35, 1, partyTint(index));
  });
}
