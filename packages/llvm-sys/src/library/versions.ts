// The LLVM versions that this release knows.

export const oldestMajor = 19;
export const newestMajor = 23;
export const defaultMajor = 22;
export const supportedVersions = `LLVM ${oldestMajor} to ${newestMajor}`;

/** Orders versions for the search, lowest first: the default, other known ones from the newest, then the rest. */
export function rank(major: number | undefined): number {
  if (major === defaultMajor) return 0;
  if (major === undefined) return 100;
  if (major > newestMajor) return 100 + major;
  return major >= oldestMajor ? 1 + newestMajor - major : 1000 - major;
}
