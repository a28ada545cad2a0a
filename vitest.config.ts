// The test suites. `unit` and `built` need only Node and a libLLVM; `corpus` also needs clang and LLVM's tools.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
// @ts-expect-error -- the build scripts are plain JavaScript
import { embedPrograms } from "./scripts/embed-programs.mjs";

const ignored = ["**/node_modules/**", "**/dist/**", "**/.cache/**"];
const builtSandbox = fileURLToPath(new URL("packages/sandbox-ir/dist/index.js", import.meta.url));

export default defineConfig({
  plugins: [embedPrograms()],
  // Tests import the packages' sources, so they run without a build.
  ssr: { resolve: { conditions: ["llvm-ts-source", "node"] } },
  // Node 20 has no `using`.
  oxc: { target: "es2023" },
  test: {
    pool: "forks",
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
        resolve: { alias: [{ find: /^(\.\.\/)+src\/index\.js$/, replacement: builtSandbox }] },
        oxc: { target: "es2023" },
        test: {
          name: "built",
          include: ["packages/sandbox-ir/test/{model,edits}.test.ts"],
          server: { deps: { external: [/\/dist\//] } },
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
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
