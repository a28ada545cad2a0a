// The build's rewrite of imported names, on small bundles that are then run.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { rollup } from "rollup";
import { expect, test } from "vitest";
// @ts-expect-error -- the build scripts are plain JavaScript
import { constantBindings } from "../../scripts/constant-bindings.mjs";
import { output, temporaryFolder } from "../support/index.js";

async function printed(code: string): Promise<string> {
  using folder = temporaryFolder();
  const input = join(folder.path, "main.mjs");
  writeFileSync(
    input,
    `import * as path from "node:path"; import { EOL } from "node:os"; const SIZE = 4; void [path.sep, EOL]; ${code}`,
  );
  const build = await rollup({ input, external: /^node:/, treeshake: false, plugins: [constantBindings()] });
  const file = join(folder.path, "out.mjs");
  await build.write({ file });
  return output(process.execPath, [file]).trim();
}

test("properties of the same name, and locals that hide an import, keep their meaning", async () => {
  const code = `const box = { SIZE: 1, [SIZE]: 2, path: 3 };
    const hide = (EOL) => EOL;
    console.log(SIZE, box.SIZE, box[SIZE], box.path, hide(5), EOL.at(-1) === "\\n", path.posix.join("a", "b"));`;
  expect(await printed(code)).toBe("4 1 2 3 5 true a/b");
});

test.each([
  "const f = (SIZE) => SIZE;",
  "{ let SIZE = 5; console.log(SIZE); }",
  "{ const { SIZE } = { SIZE: 5 }; }",
  "try {} catch (SIZE) {}",
  "const f = (path) => path.sep;",
])("the build fails where a rewritten name is hidden: %s", async (code) => {
  await expect(printed(code)).rejects.toMatchObject({ plugin: "constant-bindings" });
});
