// Replays depend on a released version of the rules playing the same for ever. If a hash differs,
// undo the change or make it a new version: see docs/rules.md.
import { describe, expect, it } from 'vitest';
import { readRows } from '../../src/entities/breakthrough/barrier/legend.ts';
import { BREAKTHROUGH_1 } from '../../src/entities/breakthrough/rules/v1/breakthrough.ts';
import { ATTACKS_2 } from '../../src/entities/breakthrough/rules/v2/attacks.ts';
import { BREAKTHROUGH_2 } from '../../src/entities/breakthrough/rules/v2/breakthrough.ts';
import { BRICK_KINDS, DROP_KINDS, GUARDIAN_NAMES } from '../../src/entities/balls/kinds.ts';
import { BRICKS_1 } from '../../src/entities/bricks/rules/v1/bricks.ts';
import { PACE_2 } from '../../src/entities/bricks/rules/v2/pace.ts';
import { CAMPAIGN } from '../../src/entities/bricks/levels/campaign.ts';
import { ARCADE_1 } from '../../src/entities/climb/rules/v1/arcade.ts';
import { CLASSIC_1 } from '../../src/entities/climb/rules/v1/classic.ts';
import { DUEL_1 } from '../../src/entities/climb/rules/v1/duel.ts';
import { DUEL_2 } from '../../src/entities/climb/rules/v2/duel.ts';
import { THEMES } from '../../src/entities/climb/rules/v2/themes/index.ts';
import { WEEK } from '../../src/entities/daily/twists.ts';
import { collectFeatures, floorFeature, wallFeature } from '../support/pins/features.ts';
import { readPins, unpackCommands } from '../support/pins/pin.ts';
import { hashesOf, hashOf } from '../support/pins/play.ts';

const each = (type, details) => details.map((detail) => `${type} ${detail}`);
const variants = (rows) => rows.map(({ variant }) => variant);
const isLandedOn = ({ bears }) => bears !== 'never';

const climbFeatures = ({ plainPlatform, specialPlatforms, items, monsters, hazards, chapters }) => [
  ...each('landed', variants([plainPlatform, ...specialPlatforms].filter(isLandedOn))),
  'platform-broke',
  ...each('item-taken', variants(items)),
  ...each('hurt', variants(monsters)),
  ...each('monster-killed', variants(monsters)),
  ...each('caught', variants(hazards)),
  ...chapters.slice(1).map(({ name }) => `chapter-reached ${name}`),
  'game-over fell',
];

const names = (rows) => rows.map(({ name }) => name);
const walls = BREAKTHROUGH_1.wall.patterns.map(({ rows }) => readRows(rows, BREAKTHROUGH_1.legend));
const wallDrops = walls.flat().flatMap(({ drop }) => drop ?? []);

const MUST_MEET = {
  ...Object.fromEntries(WEEK.map((twist) => [`${twist} 2`, ['finished']])),
  'classic 1': [...climbFeatures(CLASSIC_1), ...each('monster-killed', ['stomp', 'bullet'])],
  'arcade 1': [
    ...climbFeatures(ARCADE_1),
    ...each('hazard-destroyed', ['stomp', 'bullet']),
    ...['platform-burst', 'shield-broke', 'monster-hit', 'hurt thorn'],
  ],
  'arcade 2': [
    ...THEMES.flatMap(({ name, plainPlatform, specialPlatforms, rule, monsters, boss }) => [
      `finale-passed ${name}`,
      ...each('landed', variants([plainPlatform, ...specialPlatforms, ...rule.platforms].filter(isLandedOn))),
      ...each('monster-acted', variants([...monsters, boss])),
      ...each('monster-killed', variants(monsters)),
    ]),
    ...each('item-taken', ['spring', 'trampoline', 'shield', 'spring-shoes', 'heart', 'propeller-hat']),
    ...['meter-filled', 'meter-emptied', 'rescued', 'dive-landed', 'monster-glanced', 'game-over fell'],
  ],
  'duel 1': [...climbFeatures(DUEL_1), ...each('landed', [0, 1]), ...each('winner', [0, 1])],
  'duel 2': [
    ...each('round-began', names(DUEL_2.themes)),
    ...each('prank-hit', variants(DUEL_2.pranks)),
    ...each('prank-dodged', ['weight', 'whirl']),
    ...['head-bounced 0', 'head-bounced 1', 'bomb-passed', 'rescued', 'ink-rose', 'match-won'],
  ],
  'bricks 1': [
    ...each(
      'drop-caught',
      DROP_KINDS.filter((kind) => kind in BRICKS_1.effects),
    ),
    ...each('effect-applied', Object.keys(BRICKS_1.effects)),
    ...BRICK_KINDS.map((kind) => (kind === 'solid' ? 'brick-resisted solid' : `brick-broke ${kind}`)),
    ...each('help-came', ['nudge', 'pierce', 'lightning']),
    ...each('wall-hit', ['wall', 'obstacle', 'floor', 'paddle']),
    ...['brick-grew', 'brick-healed', 'ball-split', 'paddle-hit true', 'level-passed', 'game-over'],
  ],
  'bricks 2': [
    ...each('heat-changed', [...PACE_2.heat.steps.keys()]),
    ...each('drop-caught', ['extra-ball', ...PACE_2.gifts.kinds]),
    ...each('help-came', ['nudge', 'pierce', 'lightning']),
    ...['splashed', 'star-caught', 'paddle-hit true', 'brick-broke wall', 'brick-broke growing', 'ball-lost'],
    ...['finale-began', 'rocket-burst', 'wall-hit floor', 'last-brick', 'level-cleared', 'game-over'],
    ...['bumper-kicked', 'ball-warped', 'well-entered', 'turned-back'],
    ...each('guardian-beaten', GUARDIAN_NAMES),
    ...['switched-on', 'switched-off', 'door-opened', 'door-shut'],
  ],
  'breakthrough 1': [
    ...each('perk-chosen', Object.keys(BREAKTHROUGH_1.perks)),
    ...each('perk-fired', ['blotter', 'explosive-landing', 'split-header', 'springy-floor']),
    ...each('guardian-beaten', names(BREAKTHROUGH_1.guardian.plans)),
    ...walls.map(wallFeature),
    ...BREAKTHROUGH_1.arena.floors.map(({ platforms }) => floorFeature(platforms.map(([kind]) => kind))),
    ...each('drop-caught', wallDrops),
    ...each('effect-applied', ['accelerate', 'downfall', 'split']),
    ...each('platform-returned', ['disappearing', 'countdown']),
    ...['lightning', 'rammed', 'shield-broke ink', 'game-over ink', 'wall-cleared 21'],
  ],
  'breakthrough 2': [
    ...each('guardian-beaten', names(BREAKTHROUGH_2.guardian.plans)),
    ...each('attack-launched', Object.keys(ATTACKS_2)),
    ...['room-chosen', 'shop-opened', 'bought', 'fused', 'notebook-won', 'hurt', 'game-over'],
    ...['star-caught', 'smash', 'dive-missed', 'full-marks', 'extra-credit', 'guardian-phase'],
  ],
};

const pins = readPins();
const rulesOf = ({ mode, rules, twist }) => `${twist ?? mode} ${rules}`;

describe.each([...new Set([...Object.keys(MUST_MEET), ...pins.map(rulesOf)])])('%s', (rules) => {
  it('plays as it was pinned, in runs that meet all of its parts', () => {
    const met = new Set();
    for (const pin of pins.filter((one) => rulesOf(one) === rules)) {
      const hashes = [...hashesOf(pin, unpackCommands(pin), { observe: collectFeatures(met) })];
      const firstChange = pin.hashes.split(' ').findIndex((hash, index) => hash !== hashes[index]);
      expect.soft(firstChange, `The first hash of "${pin.name}" to differ`).toBe(-1);
    }
    expect(MUST_MEET[rules].filter((feature) => !met.has(feature))).toEqual([]);
  });
});

it('the first 30 levels of the campaign keep their names, grids and pars', () => {
  const hashes = CAMPAIGN.slice(0, 30).map(({ name, columns, rows, bricks, obstacles, parSeconds }) =>
    hashOf({ name, columns, rows, bricks, obstacles, parSeconds }),
  );
  expect(hashes.join(' ')).toMatchInlineSnapshot(
    `"7fe58feb 6c5219f2 01e59990 ba108fe5 8dd32cb4 a4cc1c65 9c250c1d 18787d37 e1e615fb 1f3894c2 e611e9bc 3ce5bf08 9b67b451 165d966e 23dad166 2fb5b70b 560f3c48 23e636ae ad311528 7348c8b9 253ba028 ebfd582d 70bf8ed9 b8a718ea 78716c2e d80cb83c 66314f38 977a0bc7 7e9ff4a3 b4a9b16a"`,
  );
});
