// The tarballs alone, with the libLLVM inside node_modules, under npm and pnpm.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
// @ts-expect-error -- the build scripts are plain JavaScript
import { fetchPinned, pinsFile, platformNamed } from "../../packages/libllvm/scripts/conda.mjs";
import { root, temporaryFolder } from "../support/index.js";
import { EXPECTED, LAYERS, type Project, project, tarballs } from "./support.js";

const PLATFORM = `libllvm-${process.platform}-${process.arch}`;
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const pnpm = (user: Project, ...args: string[]) =>
  user.exec("npx", "--yes", "--prefer-offline", packageManager, ...args);

describe.each<[string, (user: Project) => void]>([
  ["npm", (user) => user.install(...tarballs(...LAYERS, "libllvm", PLATFORM))],
  // pnpm would look for the optional dependency of @llvm-ts/libllvm in the registry.
  ["pnpm", (user) => pnpm(user, "add", "--prefer-offline", "--ignore-scripts", ...tarballs(...LAYERS, PLATFORM))],
])("installed by %s, with no script run", (name, install) => {
  let user: Project;
  const command = (...args: string[]) => user.exec("node_modules/.bin/llvm-ts", ...args);
  beforeAll(() => {
    user = project(name);
    install(user);
  });

  test("the command vectorizes a file with the library of the package", () => {
    expect(command("doctor")).toMatch(new RegExp(`^Library +${user.cwd}/node_modules/.*${PLATFORM}/lib/`));
    command("vectorize", "in.bc", "-o", "out.ll", "--check");
    expect(readFileSync(join(user.cwd, "out.ll"), "utf8")).toContain("store <4 x i32>");
  });

  test("the program works", () => {
    expect(JSON.parse(user.exec("node", "main.js"))).toEqual(EXPECTED);
  });

  test("the library needs nothing of the system that Node has not loaded, but for glibc's parts", () => {
    user.write(
      "loaded.js",
      `import { library } from "@llvm-ts/llvm-sys";
       const loaded = () => process.report.getReport().sharedObjects;
       const before = loaded();
       library();
       console.log(loaded().filter((path) => !before.includes(path)).join("\\n"));`,
    );
    const added = user.exec("node", "loaded.js").trim().split("\n");
    const shipped = added.filter((path) => path.includes(PLATFORM));
    expect(added.filter((path) => !path.startsWith(user.cwd) && !/\/lib(rt|dl|pthread|m)\.so/.test(path))).toEqual([]);
    expect(shipped).toHaveLength(readdirSync(join(shipped[0]!, "..")).length);
    const licences = join(shipped[0]!, "../../licenses");
    expect(readdirSync(licences)).toContain("libllvm22");
    for (const each of readdirSync(licences))
      expect(readdirSync(join(licences, each)).join()).toMatch(/copy|licen|llvm/i);
  });

  test("TypeScript finds Node's types with no setting and no other package", () => {
    user.write("typed.ts", LAYERS.map((layer, index) => `export * as p${index} from "@llvm-ts/${layer}";`).join("\n"));
    user.write(
      "tsconfig.json",
      `{ "compilerOptions": { "module": "nodenext", "noEmit": true }, "files": ["typed.ts"] }`,
    );
    expect(user.exec("node", join(root, "node_modules/typescript/bin/tsc"))).toBe("");
  });
});

test("with pnpm, a project that names only llvm-core and libllvm has the command and the library", () => {
  const user = project("pnpm-core");
  // This stands in for a registry that has them.
  const overrides = ["llvm-sys", PLATFORM].map((name) => `  "@llvm-ts/${name}": "file:${tarballs(name)[0]}"\n`);
  user.write("pnpm-workspace.yaml", `overrides:\n${overrides.join("")}`);
  pnpm(user, "add", "--prefer-offline", "--ignore-scripts", ...tarballs("llvm-core", "libllvm"));
  expect(readdirSync(join(user.cwd, "node_modules/@llvm-ts"))).toEqual(["libllvm", "llvm-core"]);
  expect(user.exec("node_modules/.bin/llvm-ts", "doctor")).toContain("found in the package @llvm-ts/libllvm");
});

test("a download with another checksum than the pinned one is refused", () => {
  using scratch = temporaryFolder();
  const pin = JSON.parse(readFileSync(pinsFile, "utf8"))["linux-x64"].find(
    ({ name }: { name: string }) => name === "libzlib",
  );
  const fetch = () => fetchPinned(platformNamed("linux-x64", "22"), [{ ...pin, sha256: "0" }], scratch.path);
  expect(fetch).toThrow(`has the checksum ${pin.sha256}, but 0 is pinned`);
});
