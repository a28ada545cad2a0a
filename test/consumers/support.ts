// Projects in empty folders outside the checkout, which install the tarballs as a user would.
import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inject } from "vitest";
import { output, root, run, userEnvironment } from "../support/index.js";

/** The tarballs of these packages, such as `llvm-core`. */
export function tarballs(...names: string[]): string[] {
  const folder = join(inject("scratch"), "tarballs");
  const files = readdirSync(folder);
  return names.map((name) =>
    join(
      folder,
      files.find((file) => new RegExp(`^llvm-ts-${name}-\\d`).test(file))!,
    ),
  );
}

export const LAYERS = ["llvm-sys", "llvm-core", "sandbox-ir", "remarks", "compare", "vectorizer"];

/** What `work` of program.js gives. */
export const EXPECTED = {
  verdict: "different",
  cost: 1,
  isVectorized: true,
  product: 42,
  remark: "too big",
  hasReport: true,
  demangled: "add(float*, float*)",
  errors: ["ParseError", "LifetimeError", "RemarkError"],
};

/** Makes a project with program.js, main.js, which prints its result, and the IR that they read. */
export function project(name: string) {
  const cwd = join(inject("scratch"), name);
  const options = { cwd, env: { ...userEnvironment, LLVM_TS_LIBRARY: undefined } };
  const write = (file: string, text: string): void => {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  };
  write("package.json", `{ "type": "module" }`);
  write(
    "main.js",
    `import { work } from "./program.js";
     work("in.bc").then((result) => console.log(JSON.stringify(result)));`,
  );
  cpSync(join(root, "test/consumers/program.js"), join(cwd, "program.js"));
  cpSync(join(inject("scratch"), "in.bc"), join(cwd, "in.bc"));
  const exec = (program: string, ...args: string[]): string => output(program, args, options);
  return {
    cwd,
    write,
    exec,
    run: (program: string, ...args: string[]) => run(program, args, options),
    install: (...specs: string[]) =>
      exec("npm", "install", "--prefer-offline", "--ignore-scripts", "--no-audit", ...specs),
  };
}

export type Project = ReturnType<typeof project>;
