// The tarballs under a bundler, Deno, Yarn and jest.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { root } from "../support/index.js";
import { EXPECTED, LAYERS, type Project, project, tarballs } from "./support.js";

let user: Project;
beforeAll(() => {
  user = project("tools");
  user.install(...tarballs(...LAYERS), "esbuild@0.28.2", "jest@29.7.0", "deno@2.9.6", "@yarnpkg/cli-dist@4.19.0");
});

describe.each([
  ["esm.mjs", ["--format=esm"]],
  ["minified.mjs", ["--format=esm", "--minify"]],
  ["common.cjs", ["--format=cjs"]],
  ["minified.cjs", ["--format=cjs", "--minify"]],
])("esbuild's %s", (file, flags) => {
  beforeAll(() => {
    const args = ["main.js", "--bundle", "--platform=node", `--outfile=${file}`, ...flags];
    expect(user.run("node_modules/.bin/esbuild", ...args, "--log-level=warning")).toMatchObject({
      status: 0,
      stderr: "",
    });
  });

  test("names koffi when it is alone, and works with only koffi beside it", () => {
    const shipped = project(`shipped-${file}`);
    const copy = (path: string) => cpSync(join(user.cwd, path), join(shipped.cwd, path), { recursive: true });
    copy(file);
    const { stderr } = shipped.run("node", file);
    expect(stderr).toMatch(/^(_?LLVMError|\S+ \[LLVMError\]): could not load koffi.*\n.*npm install koffi$/m);

    for (const name of ["koffi", "@koromix"]) copy(`node_modules/${name}`);
    expect(JSON.parse(shipped.exec("node", file))).toEqual(EXPECTED);
  });
});

test("Deno runs the program", () => {
  const printed = user.exec("node_modules/.bin/deno", "run", "--allow-all", "main.js");
  expect(JSON.parse(printed)).toEqual(EXPECTED);
});

test("Yarn's Plug'n'Play runs the program, with the packages in their archives", () => {
  const packed = project("yarn");
  const files = Object.fromEntries(LAYERS.map((name) => [`@llvm-ts/${name}`, `file:${tarballs(name)[0]}`]));
  packed.write("package.json", JSON.stringify({ type: "module", dependencies: files, resolutions: files }));
  packed.write("yarn.lock", "");
  const registry = new URL(user.exec("npm", "config", "get", "registry").trim());
  const settings = {
    npmRegistryServer: registry.href,
    unsafeHttpWhitelist: [registry.hostname],
    enableScripts: false,
    enableTelemetry: false,
    enableImmutableInstalls: false,
    globalFolder: join(packed.cwd, ".cache"),
  };
  packed.write(".yarnrc.yml", JSON.stringify(settings));
  const yarn = join(user.cwd, "node_modules/.bin/yarn");
  packed.exec(yarn, "install");
  expect(readdirSync(packed.cwd)).not.toContain("node_modules");
  expect(JSON.parse(packed.exec(yarn, "node", "main.js"))).toEqual(EXPECTED);
});

describe("jest", () => {
  beforeAll(() => {
    // One process runs both files, and each gets its own copy of the packages.
    for (const name of ["first", "second"]) {
      user.write(
        `${name}.test.js`,
        `import { demangle } from "@llvm-ts/llvm-core";
         import { work } from "./program.js";
         test("works", async () => expect(await work("in.bc")).toEqual(${JSON.stringify(EXPECTED)}), 600_000);
         test("demangles", () => expect(demangle("?f@@YAHH@Z")).toContain("f(int)"));`,
      );
    }
  });
  const jest = (...flags: string[]) => [...flags, "node_modules/jest/bin/jest.js", "--runInBand"];

  test("in its ES module mode", () => {
    const { stderr } = user.run("node", ...jest("--experimental-vm-modules"), "--config", `{ "transform": {} }`);
    expect(stderr).toMatch(/Tests: +4 passed, 4 total/);
  });

  test("in its default mode, by the manual's recipe", () => {
    const manual = readFileSync(join(root, "docs/installing.md"), "utf8");
    const files = [...manual.matchAll(/^```js\n\/\/ (jest[\w.-]+)\n([^]*?)^```/gm)];
    expect(files).toHaveLength(2);
    for (const [, name, text] of files) user.write(name!, text!);
    expect(user.run("node", ...jest()).stderr).toMatch(/Tests: +4 passed, 4 total/);
  });
});
