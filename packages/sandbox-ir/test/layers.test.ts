// Each folder imports only from those before it, types included.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const source = new URL("../src/", import.meta.url);
// prettier-ignore
const LAYERS = [
  "graph", "journal", "mirror", "edit", "writer", "verify", "optimize", "ir hash", "portable", "checkpoints", "sandbox",
  "analysis", "passes", "index", "transform", "llvm-ts",
];

function layerOf(path: string): number {
  const layer = LAYERS.findIndex((names) => names.split(" ").includes(/^[\w-]+/.exec(path)![0]));
  if (layer < 0) throw new Error(`${path} is in no layer.`);
  return layer;
}

test("no import points up, but where the public API names a sandbox or a checkpoint", () => {
  const files = readdirSync(source, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
  const upward = files.flatMap((file) =>
    [...readFileSync(new URL(file, source), "utf8").matchAll(/^(?:import|export) [^;]*? from "(\.[^"]*)";/gm)]
      .filter(([, path]) => layerOf(posix.join(posix.dirname(file), path!)) > layerOf(file))
      .map(([statement]) => statement.replace(/ from .*/, "")),
  );
  expect(new Set(upward)).toEqual(new Set(["import type { Sandbox }", "import type { Checkpoint }"]));
});
