// npm run pins:mutate -- [TEXT…]: changes each number of the versioned rules in turn, and lists those that
// no pin notices. With TEXT, only where "file:line:" contains one of them.
import { readFileSync } from 'node:fs';
import { readPins, unpackCommands } from '../../test/support/pins/pin.ts';
import { hashesOf, type Rules } from '../../test/support/pins/play.ts';
import { listMutants, loadRules, type Mutant } from './mutants.ts';

/** The shortest first. A pin that notices a change moves to the front, as it often notices the next one too. */
let pins = readPins()
  .map((pin) => ({ ...pin, script: unpackCommands(pin), expected: pin.hashes.split(' ') }))
  .sort((a, b) => a.script.length - b.script.length);

function differs(pin: (typeof pins)[number], ruleSets: readonly Rules[]): boolean {
  const rules = ruleSets.find(({ mode, version }) => mode === pin.mode && version === pin.rules);
  if (!rules) return true;
  let index = 0;
  for (const hash of hashesOf(pin, pin.script, { rules })) if (hash !== pin.expected[index++]) return true;
  return false;
}

function isNoticed(mutant: Mutant): boolean {
  // A mode's own numbers must be noticed by its own pins. Shared ones may be noticed by any.
  const own = pins.filter(({ mode }) => mutant.file.includes(mode));
  try {
    const ruleSets = loadRules(mutant);
    const witness = (own.length > 0 ? own : pins).find((pin) => differs(pin, ruleSets));
    if (witness) pins = [witness, ...pins.filter((pin) => pin !== witness)];
    return witness !== undefined;
  } catch {
    // Rules that throw fail the pins too.
    return true;
  }
}

const unchanged = loadRules();
const failing = pins.find((pin) => differs(pin, unchanged));
if (failing) {
  console.error(`The pin "${failing.name}" of ${failing.mode} fails with nothing changed.`);
  process.exit(1);
}

const filters = process.argv.slice(2);
const mutants = listMutants().filter(
  ({ file, line }) => filters.length === 0 || filters.some((text) => `${file}:${line}:`.includes(text)),
);
let missed = 0;
for (const mutant of mutants) {
  if (isNoticed(mutant)) continue;
  missed++;
  const { file, line, from, to } = mutant;
  console.log(
    `${file}:${line}: ${from} → ${to} in ${readFileSync(file, 'utf8').split('\n')[line - 1]?.trim()}`,
  );
}
console.log(`The pins notice ${mutants.length - missed} of ${mutants.length} changes.`);
