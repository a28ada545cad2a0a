// Packs each package into a tarball. Usage: npm run tarballs [-- FOLDER]
import { resolve } from "node:path";
import { build, install, pnpm, root } from "./workspace.mjs";

const [, , given] = process.argv;
const folder = given ? resolve(process.env.INIT_CWD ?? ".", given) : resolve(root, ".cache/tarballs");

install();
build();
pnpm(["--filter", "./packages/*", "pack", "--pack-destination", folder]);
console.log(folder);
