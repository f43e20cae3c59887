// npm run fuzz -- [CASES [FIRST_SEED]]: feeds each reader bad input. The script's heap limit catches runaway memory.
import { fuzz, TARGETS } from './fuzz.ts';

const [count = '5000', firstSeed = '1'] = process.argv.slice(2);
if (![count, firstSeed].every((number) => /^[1-9]\d{0,8}$/.test(number))) {
  console.error('Usage: npm run fuzz -- [cases for each reader [first seed]]');
  process.exit(2);
}

for (const [name, attempt] of Object.entries(TARGETS)) {
  const { accepted, slowestMs, faults } = fuzz(attempt, Number(firstSeed), Number(count));
  console.log(
    `${name}: ${count} cases, ${accepted} accepted, slowest ${Math.round(slowestMs)} ms, ${faults.length} faults`,
  );
  for (const fault of faults) console.error(`  ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
console.log(`Peak memory of the process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
