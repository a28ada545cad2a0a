// The public entry points of the built packages.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packageFolders, root } from "../../scripts/workspace.mjs";

/** Each has its import `specifier`, its package's `folder` and the path of its `types`. */
export const entries = packageFolders().flatMap((folder) => {
  const { name, exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return Object.entries(exports)
    .filter(([subpath, target]) => target.types && subpath !== "./internal")
    .map(([subpath, target]) => ({ specifier: name + subpath.slice(1), folder, types: join(folder, target.types) }));
});

/** The options of a user's project: no source condition, so that only what is published is seen. */
export const compilerOptions = {
  strict: true,
  target: "es2023",
  lib: ["es2023", "esnext.disposable"],
  module: "nodenext",
  types: ["node"],
  typeRoots: [join(root, "node_modules/@types")],
};
