// The test suites. `unit` and `built` need only Node and a libLLVM; `corpus` also needs clang and LLVM's tools.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";
// @ts-expect-error -- the build scripts are plain JavaScript
import { embedPrograms } from "./scripts/embed-programs.mjs";

const ignored = ["**/node_modules/**", "**/dist/**", "**/.cache/**"];

/** Gives a test its own package as it is built too. */
const builtEntries: Plugin = {
  name: "built-entries",
  enforce: "pre",
  resolveId(id, importer) {
    if (!importer || !/^\..*\/src\/.*\.js$/.test(id)) return undefined;
    const built = join(importer, "..", id).replace(/([\\/])src(?=[\\/](?!.*[\\/]src[\\/]))/, "$1dist");
    return existsSync(built) ? built : undefined;
  },
};

export default defineConfig({
  plugins: [embedPrograms()],
  // Node 20 has no `using`.
  oxc: { target: "es2023" },
  test: {
    pool: "forks",
    // A unit test imports the source of its own package, and the build of those below, which loads and runs far faster.
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["packages/*/test/**/*.test.ts", "apps/examples/**/*.test.ts", "test/**/*.test.ts"],
          exclude: [...ignored, "test/corpus/**", "test/consumers/**"],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        // The build rewrites the code, so the tests that reach most of it run on its output too.
        extends: true,
        plugins: [builtEntries],
        test: {
          name: "built",
          include: ["packages/sandbox-ir/test/{model,edits}.test.ts"],
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        plugins: [builtEntries],
        test: {
          name: "corpus",
          include: ["test/corpus/**/*.test.ts"],
          globalSetup: "test/support/corpus.ts",
          exclude: ignored,
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
      {
        // Slow, since it packs libLLVM and installs other tools. CI leaves it out.
        extends: true,
        test: {
          name: "consumers",
          include: ["test/consumers/**/*.test.ts"],
          globalSetup: "test/consumers/setup.ts",
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      },
    ],
  },
});
