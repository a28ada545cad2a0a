// Pins conda-forge's current builds in pins.json. Usage: node packages/libllvm/scripts/pin.mjs PLATFORM...
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pinsFile, platformNamed, solve } from "./conda.mjs";

const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const pins = JSON.parse(readFileSync(pinsFile, "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "libllvm-"));
try {
  for (const name of process.argv.slice(2)) pins[name] = solve(platformNamed(name, version), version, scratch);
  writeFileSync(pinsFile, `${JSON.stringify(pins, null, 2)}\n`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
