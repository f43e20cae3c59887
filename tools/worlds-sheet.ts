// One sheet of every world and each monster's attack, from the built game: `npm run sheet -- [FILE] [WORLD…]`.
import { PAGE_HEIGHT } from '../src/engine/sim/units.ts';
import type { Theme } from '../src/entities/climb/rules/theme.ts';
import { THEMES } from '../src/entities/climb/rules/v2/themes/index.ts';
import { rehearse, tickOf, type Cue, type Rehearsal } from './pictures/rehearsal.ts';
import { inStudio, type Studio } from './pictures/studio.ts';

const PAGE = { width: 216, height: 384 };
/** Ticks from an attack's start: its warning, and then its course. */
const STRIP = { before: -20, early: 20, late: 64 };
/** The skilled bot shoots most monsters before they act, so the sloppy one gets this many tries. */
const MOST_SEEDS = 30;
/** Ticks for a finale's banner to pass. */
const BANNER = 300;

interface Take {
  readonly caption: string;
  readonly run: Rehearsal;
  readonly ticks: readonly number[];
}

/** An attack by `variant` that stays in sight throughout its strip. */
function attackIn(run: Rehearsal, variant: string, isBoss: boolean): Cue | undefined {
  const acts = run.cues.filter((cue) => cue.type === 'monster-acted' && cue.variant === variant);
  if (isBoss) {
    const from = tickOf(run, 'finale-began') + BANNER;
    return [...acts, ...run.cues.filter(({ type }) => type === 'attack-began')].find(
      ({ tick }) => tick > from,
    );
  }
  const isCutShort = (act: Cue): boolean =>
    run.cues.some(
      (cue) => cue.type === 'monster-killed' && cue.variant === variant && Math.abs(cue.tick - act.tick) < 70,
    );
  return acts.find(
    (act) => act.height > 0.35 * PAGE_HEIGHT && act.height < 0.9 * PAGE_HEIGHT && !isCutShort(act),
  );
}

/** Where the act only announces an attack, the strip waits for it. */
function stripOf({ cues }: Rehearsal, { tick }: Cue): number[] {
  const warned = cues.find((cue) => cue.type === 'attack-warned' && cue.tick === tick);
  const began = cues.find((cue) => warned && cue.type === 'attack-began' && cue.tick > tick);
  return began
    ? [tick + STRIP.before, began.tick + STRIP.before, began.tick + STRIP.early]
    : Object.values(STRIP).map((offset) => tick + offset);
}

function takesOf({ name, monsters, boss }: Theme): Take[] {
  const [early, late] = [rehearse(name, 1, { isLate: false }), rehearse(name, 1)];
  const stills = Object.entries({ early, late }).map(([when, run]) => ({
    caption: `${name}, ${when}`,
    run,
    ticks: [Math.round(0.6 * tickOf(run, 'finale-began'))],
  }));
  const runs = [late];
  const strips = [...monsters, boss].map(({ variant }): Take => {
    for (let seed = 0; ; seed++) {
      const run = (runs[seed] ??= rehearse(name, seed, { skill: 'sloppy' }));
      const attack = attackIn(run, variant, variant === boss.variant);
      if (attack) return { caption: variant, run, ticks: stripOf(run, attack) };
      if (seed === MOST_SEEDS) return { caption: `${variant}: no attack seen`, run, ticks: [] };
    }
  });
  return [...stills, ...strips];
}

async function rowOf(studio: Studio, theme: Theme): Promise<string> {
  const takes = takesOf(theme);
  const figures: string[] = [];
  for (const [run, sharing] of new Map(
    takes.map(({ run }) => [run, takes.filter((take) => take.run === run)]),
  )) {
    const pictures = await studio.film(
      run.query,
      sharing.flatMap(({ ticks }) => ticks),
    );
    for (const take of sharing) {
      const images = pictures.splice(0, take.ticks.length).map((picture) => `<img src="${picture}">`);
      figures[takes.indexOf(take)] =
        `<div>${take.caption}<div style="display: flex; gap: 2px">${images.join('')}</div></div>`;
    }
  }
  return `<div style="display: flex; gap: 14px; padding: 4px 12px 8px; color: white; font: 20px sans-serif">${figures.join('')}</div>`;
}

const [path = 'worlds-sheet.jpg', ...names] = process.argv.slice(2);
await inStudio(PAGE, async (studio) => {
  const rows = [];
  for (const theme of THEMES.filter(({ name }) => names.length === 0 || names.includes(name)))
    rows.push(await rowOf(studio, theme));
  await studio.print(rows.join(''), path);
  console.log(`Wrote ${path}`);
});
