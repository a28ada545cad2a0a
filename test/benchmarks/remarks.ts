// Times the remarks package beside LLVM's own tools, and measures its memory.
// Needs clang-22, llvm-22, llvm-22-tools, Python with PyYAML and Pygments, and Chromium.
import { appendFileSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readRemarks, writeRemarks } from "@llvm-ts/remarks";
import { chromium } from "playwright-core";
import { built, corpusSource, findProgram, linkPackages, llvmTool, output, temporaryFolder } from "../support/index.js";

const READ_RUNS = 9;
const REPORT_RUNS = 3;
const TARGETS = { read: 0.7, megabytes: 150, report: 0.1 };

// Each character of a message is in a value, so this touches every field that the reader makes.
const STREAM = `
import { readRemarks } from "@llvm-ts/remarks";
const size = (at) => (at ? at.file.length + at.line + at.column : 0);
let sum = 0;
for (const remark of readRemarks(process.argv[2])) {
  sum += remark.kind.length + remark.pass.length + remark.name.length + remark.function.length;
  sum += remark.message.length + size(remark.location) + (remark.hotness ?? 0);
  for (const arg of remark.args) sum += arg.key.length + arg.value.length + size(arg.location);
}
console.log(JSON.stringify({ sum, megabytes: process.resourceUsage().maxRSS / 1024 }));
`;

const folder = temporaryFolder();
const cwd = folder.path;
// Where this is set, Node parses the certificates at every start, whatever it then runs.
const options = { cwd, env: { NODE_EXTRA_CA_CERTS: undefined } };
const cli = built("packages/remarks/dist/cli.js");

/** The best wall-clock seconds of each whole process. They take turns, so that noise hits all alike. */
function race(runs: number, ...commands: string[][]): number[] {
  const best = commands.map(() => Infinity);
  for (let run = 0; run < runs; run++) {
    for (const [index, [program, ...args]] of commands.entries()) {
      const start = performance.now();
      output(program!, args, options);
      best[index] = Math.min(best[index]!, (performance.now() - start) / 1000);
    }
  }
  return best;
}

function show(what: string, figure: string, value: number, target: number): void {
  console.log(`${what}: ${figure} (target ${target}: ${value <= target ? "met" : "MISSED"})`);
}

function showRatio(what: string, ours: number, peer: string, theirs: number, target: number): void {
  show(
    what,
    `${ours.toFixed(2)} s, ${peer} ${theirs.toFixed(2)} s, ratio ${(ours / theirs).toFixed(2)}`,
    ours / theirs,
    target,
  );
}

function describe(file: string): string {
  return `${file}, ${(statSync(join(cwd, file)).size / 1e6).toFixed(0)} MB`;
}

function measureLibrary(name: "stb" | "json"): void {
  const file = `${name}.opt.yaml`;
  output(
    llvmTool("clang"),
    ["-O2", "-march=haswell", "-w", "-c", "-fsave-optimization-record", corpusSource(name)],
    options,
  );
  const [ours, theirs] = race(
    READ_RUNS,
    [process.execPath, "stream.js", file],
    [llvmTool("llvm-remarkutil"), "count", "--parser=yaml", file],
  );
  showRatio(`read ${describe(file)}`, ours!, "llvm-remarkutil count", theirs!, TARGETS.read);

  // The copies get other paths and symbols, so that they are not all in the reader's cache.
  const text = readFileSync(join(cwd, file), "utf8");
  writeFileSync(join(cwd, "large.yaml"), "");
  for (let copy = 0; copy < 10; copy++) {
    appendFileSync(join(cwd, "large.yaml"), text.replace(/(?:File|Function|Callee|Caller): +'?/g, `$&c${copy}`));
  }
  const { megabytes } = JSON.parse(output(process.execPath, ["stream.js", "large.yaml"], options)) as {
    megabytes: number;
  };
  show(
    `peak memory, ten times ${name}: ${describe("large.yaml")}`,
    `${megabytes.toFixed(0)} MB`,
    megabytes,
    TARGETS.megabytes,
  );

  const viewer = join(realpathSync(llvmTool("opt")), "../../share/opt-viewer/opt-viewer.py");
  const [report] = race(REPORT_RUNS, [process.execPath, cli, "report", "--system-headers", file]);
  const [pages] = race(1, [
    findProgram("python3"),
    viewer,
    "--demangler",
    llvmTool("llvm-cxxfilt"),
    "-o",
    `${name}-html`,
    file,
  ]);
  showRatio(`report of ${name}`, report!, "opt-viewer.py", pages!, TARGETS.report);
}

/** Times the page on 100,000 of stb's remarks, each made distinct. */
async function measurePage(): Promise<void> {
  const remarks = [...readRemarks(join(cwd, "stb.opt.yaml"))];
  const many = Array.from({ length: 100_000 }, (_, index) => {
    const remark = remarks[index % remarks.length]!;
    return { ...remark, args: [...remark.args, { key: "Copy", value: ` #${index}` }] };
  });
  writeRemarks(join(cwd, "many.yaml"), many);
  output(process.execPath, [cli, "report", "--system-headers", "many.yaml"], options);

  const browser = await chromium.launch({ executablePath: findProgram("chromium") });
  try {
    const page = await browser.newPage({ offline: true });
    const steps: Record<string, () => Promise<unknown>> = {
      open: () => page.goto(pathToFileURL(join(cwd, "report.html")).href),
      search: () => page.getByLabel("Search").fill("load"),
      "choose a pass": () => page.locator("#chart .bar").first().dispatchEvent("click"),
      "show a source file": () => page.locator("#files .bar").first().dispatchEvent("click"),
    };
    for (const [name, step] of Object.entries(steps)) {
      const start = performance.now();
      await step();
      await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
      console.log(`page of 100,000 remarks, ${name}: ${(performance.now() - start).toFixed(0)} ms`);
    }
  } finally {
    await browser.close();
  }
}

try {
  linkPackages(cwd);
  writeFileSync(join(cwd, "stream.js"), STREAM);
  measureLibrary("stb");
  measureLibrary("json");
  await measurePage();
} finally {
  folder[Symbol.dispose]();
}
