// What collides, for the debug overlay and the headless API.
import type { Shape } from '../../engine/sim/collision/index.ts';
import { PAGE_WIDTH } from '../../engine/sim/units.ts';
import type { Hopper } from './hopper.ts';
import { body, shrunk, topEdge } from './outline.ts';
import type { World } from './world.ts';

/** Two, while it straddles an edge of the page. */
export const hopperShapes = (hopper: Hopper): Shape[] =>
  [hopper.x - PAGE_WIDTH, hopper.x, hopper.x + PAGE_WIDTH]
    .filter((x) => x + hopper.width / 2 > 0 && x - hopper.width / 2 < PAGE_WIDTH)
    .map((x) => body(hopper.rules.hurtBox, { x, y: hopper.y }));

export const worldShapes = ({ platforms, items, monsters, hazards }: World): Shape[] => [
  ...platforms.map((platform) => topEdge(platform, platform)),
  ...items.map((item) => (item.rules.takenBy === 'body' ? body : topEdge)(item, item)),
  ...[...monsters, ...hazards].map((danger) => body(shrunk(danger, danger.rules.inset), danger)),
  ...hazards.flatMap(({ beam, rules }) => (beam ? [body(shrunk(beam, rules.inset), beam)] : [])),
];
