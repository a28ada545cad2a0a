// Tidies each package.json as it goes into a tarball.

export const hooks = {
  /** Drops what points at sources and scripts, which are not shipped. */
  beforePacking(manifest) {
    for (const target of Object.values(manifest.exports ?? {})) delete target["llvm-ts-source"];
    for (const field of ["scripts", "devDependencies", "llvm-ts"]) delete manifest[field];
    return manifest;
  },
};
