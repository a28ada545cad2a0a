// How long a generated test runs. LLVM_TS_SOAK_MINUTES makes a long run of it, from the seed LLVM_TS_SOAK_SEED.
const MINUTES = Number(process.env.LLVM_TS_SOAK_MINUTES ?? 0);
const FIRST = Number(process.env.LLVM_TS_SOAK_SEED ?? 1);

/** On a busy machine a long run ends after this many times its minutes on the clock. */
const PATIENCE = 6;

/** The options of a test that loops over `seeds`. */
export const SOAK = { timeout: 120_000 + MINUTES * 60_000 * PATIENCE };

/** `count` seeds or, in a long run, as many as fit into its minutes of CPU time. Then it prints the tally. */
export function* seeds(count: number, tally: object): Generator<number> {
  const start = process.cpuUsage();
  const minutes = () => (process.cpuUsage(start).user + process.cpuUsage(start).system) / 60e6;
  const end = Date.now() + MINUTES * 60_000 * PATIENCE;
  let seed = FIRST;
  while (MINUTES > 0 ? minutes() < MINUTES && Date.now() < end : seed < FIRST + count) yield seed++;
  if (MINUTES > 0) console.log(`seeds ${FIRST} to ${seed - 1}, ${minutes().toFixed(1)} CPU minutes:`, tally);
}
