// Installs the project with plain npm, in empty folders outside the checkout: from tarballs and from a git URL.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { output, root, temporaryFolder, userEnvironment as env } from "../support/index.js";

const scratch = temporaryFolder();
afterAll(() => scratch[Symbol.dispose]());

const layers = {
  "llvm-sys": [],
  "llvm-core": ["llvm-sys"],
  "sandbox-ir": ["llvm-sys", "llvm-core"],
  remarks: ["llvm-sys"],
  compare: ["llvm-sys", "llvm-core", "sandbox-ir"],
  vectorizer: ["llvm-sys", "llvm-core", "sandbox-ir", "remarks", "compare"],
};
const names = Object.keys(layers);
const manifestOf = (folder: string) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
const tarball = (name: string) => join(scratch.path, `llvm-ts-${name}-${manifestOf(`packages/${name}`).version}.tgz`);

/** Makes a project that depends on `specs`, and returns ways to act in it. */
function project(name: string, specs: string[]) {
  const cwd = join(scratch.path, name);
  mkdirSync(cwd);
  const write = (file: string, text: string) => writeFileSync(join(cwd, file), text);
  const exec = (program: string, ...args: string[]) => output(program, args, { cwd, env });
  write("package.json", `{ "type": "module" }`);
  exec("npm", "install", "--prefer-offline", ...specs);
  return { cwd, write, exec, npx: (...args: string[]) => exec("npx", "--no", "--", ...args) };
}

/** Valid as JavaScript and as strict TypeScript. */
const script = (scope: string) => `
  import { LLVMError, library } from "${scope}/llvm-sys";
  import * as llvm from "${scope}/llvm-core";
  import * as sbx from "${scope}/sandbox-ir";
  import * as analysis from "${scope}/sandbox-ir/analysis";
  import { inlineCall } from "${scope}/sandbox-ir/transform";
  import { readRemarks } from "${scope}/remarks";
  export { compare } from "${scope}/compare";
  export { inlineCall } from "${scope}/sandbox-ir/transform";
  export { vectorizeModule } from "${scope}/vectorizer";

  const context = new llvm.Context();
  const module = context.parseModule("define i32 @f(i32 %a, i32 %b) { %x = add i32 %a, %b  ret i32 %x }");
  const sandbox = new sbx.Sandbox(module);
  for (const keep of [true, false]) {
    const checkpoint = sandbox.checkpoint();
    for (const fn of sandbox.functions) {
      for (const inst of fn.instructions) {
        if (!(inst instanceof sbx.BinaryOperator)) continue;
        const builder = sbx.Builder.before(inst);
        inst.replaceAllUsesWith(builder.binary(keep ? "mul" : "sub", inst.operands.get(0), inst.operands.get(1)));
        inst.erase();
      }
    }
    if (keep) checkpoint.accept();
    else checkpoint.revert();
  }
  sandbox.dispose();
  const jit = new llvm.JIT();
  console.log(jit.addModule(module).getFunction("f")(6, 7));

  // Errors of every layer have the one LLVMError as their base.
  for (const misuse of [() => context.parseModule("?"), () => sandbox.checkpoint(), () => [...readRemarks("none")]]) {
    try {
      misuse();
    } catch (error) {
      console.log(error instanceof LLVMError);
    }
  }
  console.log(Object.keys(analysis).length > 0 && typeof inlineCall === "function", library().version.major);
  jit.dispose();
  context.dispose();`;

function testEverything(scope: string, install: () => ReturnType<typeof project>) {
  let user: ReturnType<typeof project>;
  beforeAll(() => {
    user = install();
  });
  const expected = "42\ntrue\ntrue\ntrue\ntrue 22\n";

  test("JavaScript edits IR in a checkpoint and runs it in the JIT", () => {
    user.write("plain.js", script(scope));
    expect(user.exec("node", "plain.js")).toBe(expected);
  });

  test("so does strict TypeScript, and the published declarations check", () => {
    const compilerOptions = {
      strict: true,
      target: "es2023",
      lib: ["es2023", "esnext.disposable"],
      module: "nodenext",
      skipLibCheck: false,
    };
    user.write("typed.ts", script(scope));
    user.write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["typed.ts"] }));
    user.exec("node", join(root, "node_modules/typescript/bin/tsc"));
    expect(user.exec("node", "typed.js")).toBe(expected);
  });

  test("the commands work", () => {
    expect(user.npx("llvm-ts", "doctor")).toMatch(/^Version +LLVM 22.*\nWhy +\w/m);
    expect(user.npx("llvm-ts", "setup")).toContain("is ready");
    user.write(
      "a.opt.yaml",
      "--- !Missed\nPass: inline\nName: TooCostly\nFunction: f\nArgs:\n  - String: too big\n...\n",
    );
    expect(user.npx("llvm-remarks", "list", "a.opt.yaml")).toContain("too big");
    user.write("main.c", `int puts(const char *);\nint main(void) { puts("built"); }`);
    user.npx("llvm-ts-cc", "-O3", "main.c", "-o", "main");
    expect(user.exec("./main")).toBe("built\n");
    expect(user.npx("llvm-ts-c++", "--version")).toContain("clang version");
  });

  test("the vectorizer runs", () => {
    const lanes = [0, 1, 2, 3].map(
      (i) => `%p${i} = getelementptr i32, ptr %p, i64 ${i}  %q${i} = getelementptr i32, ptr %q, i64 ${i}
              %x${i} = load i32, ptr %q${i}  store i32 %x${i}, ptr %p${i}`,
    );
    user.write("in.ll", `define void @copy(ptr noalias %p, ptr noalias %q) { ${lanes.join("\n")}  ret void }`);
    user.npx("llvm-ts", "vectorize", "in.ll", "-o", "out.ll");
    expect(readFileSync(join(user.cwd, "out.ll"), "utf8")).toContain("store <4 x i32>");
  });

  return () => user;
}

describe("from tarballs", () => {
  beforeAll(() => {
    output("node", ["scripts/tarballs.mjs", scratch.path], { cwd: root, env });
  });

  test.each(names)("%s passes publint and attw, and has its README and licence", (name) => {
    const tool = (program: string) => join(root, "tools/api/node_modules/.bin", program);
    output(tool("publint"), ["--strict", tarball(name)]);
    output(tool("attw"), ["--profile", "esm-only", tarball(name)]);
    const files = output("tar", ["tzf", tarball(name)]).split("\n");
    expect(files).toEqual(expect.arrayContaining(["package/README.md", "package/LICENSE"]));
  });

  test.each(Object.entries(layers))("%s works with only what it depends on", (name, dependencies) => {
    const user = project(name, [name, ...dependencies].map(tarball));
    expect(readdirSync(join(user.cwd, "node_modules/@llvm-ts")).sort()).toEqual([name, ...dependencies].sort());
    user.write("main.js", `console.log(Object.keys(await import("@llvm-ts/${name}")).length);`);
    expect(Number(user.exec("node", "main.js"))).toBeGreaterThan(0);
    expect(user.npx("llvm-ts", "doctor")).toContain("LLVM 22");

    const home = join(user.cwd, "node_modules/@llvm-ts", name);
    const readme = readFileSync(join(home, "README.md"), "utf8");
    expect(readme).toContain(`npm install @llvm-ts/${name}`);
    const links = [...readme.matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, path]) => path!);
    expect(links).not.toEqual([]);
    expect(links.filter((path) => !existsSync(join(home, path)))).toEqual([]);
    const examples = [...readme.matchAll(/^```js\n([^]*?)^```/gm)];
    expect(examples).not.toEqual([]);
    for (const [, example] of examples) {
      user.write("example.js", example!);
      expect(user.exec("node", "example.js")).not.toBe("");
    }
  });

  describe("all of them", () => {
    testEverything("@llvm-ts", () => project("all", names.map(tarball)));
  });
});

test("the root package depends on all that the packages inside it need", () => {
  const needed = [...names.map((name) => `packages/${name}`), "apps/examples"]
    .flatMap((folder) => Object.entries(manifestOf(folder).dependencies))
    .filter(([name]) => !name.startsWith("@llvm-ts/"));
  expect(manifestOf(".").dependencies).toEqual(Object.fromEntries(needed));
});

describe("from a git URL", () => {
  const user = testEverything("llvm-ts", () => {
    // A repository of the working tree, so that what is not yet committed is tested too.
    const repository = join(scratch.path, "repository");
    const files = output("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: root });
    for (const file of files.split("\0").filter((name) => name && existsSync(join(root, name)))) {
      cpSync(join(root, file), join(repository, file));
    }
    const git = (...args: string[]) =>
      output("git", ["-c", "user.name=test", "-c", "user.email=test@example.invalid", ...args], { cwd: repository });
    git("init");
    git("add", ".");
    git("commit", "-m", "Test");
    return project("git", [`git+${pathToFileURL(repository).href}`]);
  });

  test("the root package passes publint", () => {
    const installed = join(user().cwd, "node_modules/llvm-ts");
    output(join(root, "tools/api/node_modules/.bin/publint"), ["--strict", "--pack", "false", installed]);
  });
});
