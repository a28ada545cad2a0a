// A plugin, for Rollup and for Vite, that turns `import { program } from "./service.program"` into the text of service.ts,
// bundled with all that it imports. Child processes and their relay thread run such texts, so no file has to be found
// at run time, and a user's bundler has nothing to break.
import { dirname, resolve } from "node:path";
import { rolldown } from "rolldown";

const SUFFIX = ".program";
const PREFIX = "\0program:";

/** `inProgram` leaves the programs empty, since a child starts no child. */
export function embedPrograms(inProgram = false) {
  return {
    name: "embed-programs",
    enforce: "pre",
    resolveId(specifier, importer) {
      if (!specifier.endsWith(SUFFIX)) return null;
      // A package's build sees the compiled modules, but programs are made from the source.
      const folder = dirname(importer).replace(/\.cache[\\/]modules/, "src");
      return PREFIX + resolve(folder, specifier.slice(0, -SUFFIX.length));
    },
    async load(id) {
      if (!id.startsWith(PREFIX)) return null;
      return `export const program = ${JSON.stringify(inProgram ? "" : await bundle(`${id.slice(PREFIX.length)}.ts`))};`;
    },
  };
}

/** The body of a function of `require` and `programBase`, the file from which names are resolved. */
async function bundle(input) {
  const build = await rolldown({
    input,
    platform: "node",
    plugins: [embedPrograms(true)],
    external: (id) => !/^(\.|@llvm-ts\/|@oxc-project\/)/.test(id) && !id.includes("\0") && resolve(id) !== id,
    resolve: { conditionNames: ["llvm-ts-source", "node", "import"], extensionAlias: { ".js": [".ts", ".js"] } },
    transform: { target: "es2023", define: { "import.meta.url": "programBase" } },
  });
  const { output } = await build.generate({ format: "cjs", minify: true, keepNames: true, comments: false });
  await build.close();
  return `"use strict";const exports={};${output[0].code}`;
}
