// CPU time, which other programs on the machine disturb far less than they do the wall clock.

/** The nanoseconds that `work` takes, on all threads of this process. */
export function cpuTime(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) * 1000;
}
