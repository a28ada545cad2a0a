// The vectorizer's HTML report in Chromium, and its remarks in LLVM's own reader.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readRemarks } from "@llvm-ts/remarks";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { renderPage } from "../../packages/vectorizer/src/report/html.js";
import { built, findProgram, root, run, runTool, temporaryFolder } from "../support/index.js";

const folder = temporaryFolder();
const cwd = folder.path;
let browser: Browser;

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findProgram("chromium") });
});
afterAll(async () => {
  await browser.close();
  folder[Symbol.dispose]();
});

/** Makes a report and opens it. `problems` gets each error, dialog and request. */
async function open(...args: string[]) {
  const command = [built("packages/vectorizer/dist/cli/main.js"), ...args, "--json", "--report", "report.html"];
  const { stdout, status, stderr } = run(process.execPath, command, { cwd });
  expect(status, stderr).toBe(args.includes("bad.ll") ? 1 : 0);
  const { files, totals } = JSON.parse(stdout);
  const url = pathToFileURL(join(cwd, "report.html")).href;
  const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, offline: true });
  const problems: string[] = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("dialog", (dialog) => problems.push(dialog.message()));
  page.on("request", (request) => request.url() === url || problems.push(request.url()));
  await page.goto(url);
  return { page, problems, functions: files[0].functions as any[], totals };
}

function compileSample() {
  const flags = ["-O2", "-g", "-march=haswell", "-fno-vectorize", "-fno-slp-vectorize", "-S", "-emit-llvm"];
  runTool("clang", [...flags, "sample.c", "-o", join(cwd, "sample.ll")], {
    cwd: join(root, "packages/vectorizer/assets"),
  });
}

test("the page shows every attempt, and the IR before and after", async () => {
  compileSample();
  const { page, problems, functions, totals } = await open("sample.ll", "--check");
  expect(await page.locator("#summary").textContent()).toContain(`Changed ${totals.changed} of 7 functions`);
  expect(await page.locator(".tree ul > li > .row").count()).toBe(totals.attempts);

  const entry = page.locator(".function", { has: page.getByTitle("butterfly") });
  expect(await entry.locator(".tree").isVisible()).toBe(false);
  await entry.locator(".name").click();
  const { costBefore, costAfter } = functions.find((fn) => fn.name === "butterfly");
  expect(await entry.locator("> summary").innerText()).toMatch(
    new RegExp(`same results[^]*${costBefore} → ${costAfter}`),
  );
  expect(await entry.locator(".tree").innerText()).toMatch(
    /vectorized\s+−\d+\s+4 stores of float at sample\.c:\d+[^]*accepted/,
  );
  expect((await entry.locator("del").allInnerTexts()).join()).toContain("fdiv float");
  expect((await entry.locator("ins").allInnerTexts()).join()).toContain("fdiv <4 x float>");

  await page.getByLabel("Only changed functions").check();
  expect(await page.locator(".function:visible").count()).toBe(totals.changed);
  await page.setViewportSize({ width: 400, height: 800 });
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(400);
  expect(problems).toEqual([]);
});

test("names stay text", async () => {
  const name = `</pre><img src=x onerror=alert(1)>'"&amp;`;
  const quoted = `"${name.replace('"', "\\22")}"`;
  writeFileSync(
    join(cwd, "<b>.ll"),
    `define void @${quoted}(ptr %p) {
    ${quoted}:
      %q = getelementptr i32, ptr %p, i64 1
      store i32 1, ptr %p
      store i32 2, ptr %q
      ret void
    }`,
  );
  const { page, problems } = await open("<b>.ll");
  expect(await page.locator("h2").textContent()).toBe("<b>.ll");
  expect(await page.locator(".name").textContent()).toBe(name);
  expect(await page.locator(".name").getAttribute("title")).toBe(name);
  expect(await page.locator(".label").first().textContent()).toContain(name);
  expect(await page.locator("pre").first().textContent()).toContain(quoted);
  expect(await page.locator("img, b").count()).toBe(0);
  expect(problems).toEqual([]);
});

test("LLVM reads the remarks: one for each seed, at its place in the source", async () => {
  compileSample();
  const { functions } = await open("sample.ll", "--remarks", "sample.yaml");
  const seeds = functions.flatMap((fn) => fn.seeds);
  runTool("llvm-remarkutil", ["yaml2bitstream", "sample.yaml", "-o", "sample.bitstream"], { cwd });
  const remarks = [...readRemarks(join(cwd, "sample.bitstream"))];
  expect(remarks.map(({ kind, location }) => ({ kind, location }))).toEqual(
    seeds.map(({ saving, location }) => ({ kind: saving > 0 ? "passed" : "missed", location })),
  );
  expect(new Set(remarks.map((remark) => remark.location?.file))).toEqual(new Set(["sample.c"]));
});

/** Compiles C or C++ into optimized scalar IR, unless the flags say otherwise. */
function compile(file: string, source: string, ...flags: string[]) {
  writeFileSync(join(cwd, file), source);
  const usual = ["-O2", "-march=haswell", "-fno-vectorize", "-fno-slp-vectorize", "-S", "-emit-llvm"];
  runTool("clang", [...usual, ...flags, file, "-o", `${file}.ll`], { cwd });
  return `${file}.ll`;
}

const products = (count: number) => Array.from({ length: count }, (_, i) => `o[${i}] = a[${i}] * b[${i}];`).join("\n");
const TAIL = `void tail(float *restrict o, float *restrict s, const float *a, const float *b) {\n${products(4)}\n*s = a[20] * b[30];\n}`;

test("a seed that stayed scalar shows the instructions at fault, their call site and what would help", async () => {
  const source = `static void inner(float *o, const float *a, const float *b) {\n${products(2)}\n}
    void outer(float *o, const float *a, const float *b) { inner(o, a, b); }`;
  const { page } = await open(compile("inline.c", source, "-g"));
  expect(await page.locator(".culprit").allInnerTexts()).toEqual([
    expect.stringMatching(/^store float %\d+, ptr %0, align 4 inline\.c:2:6, inlined at inline\.c:5:60$/),
    expect.stringMatching(/^%\d+ = load float, .* inline\.c:3:\d+, inlined at inline\.c:5:60$/),
  ]);
  expect(await page.locator(".advice").innerText()).toContain("restrict");
  expect(await page.locator("#summary").innerText()).toContain("0 accepted, 0 reverted and 1 illegal");
  expect(await page.locator("pre").innerText()).not.toMatch(/#dbg|!dbg/);
});

test("line 0 is no place", async () => {
  const file = join(cwd, compile("zero.c", TAIL, "-g"));
  writeFileSync(file, readFileSync(file, "utf8").replace(/DILocation\(line: \d+/g, "DILocation(line: 0"));
  const { page } = await open(file);
  expect(await page.locator(".label").first().innerText()).toBe("4 stores of float");
});

test("where values are numbered, only the lines that changed are marked", async () => {
  const { page } = await open(compile("tail.c", TAIL));
  const unmarked = await page.evaluate<string[]>(`[...document.querySelectorAll("pre")].map((pre) =>
    [...pre.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data).join(""))`);
  for (const text of unmarked) {
    expect(text.match(/getelementptr.*\d+$|load float|fmul float|store float.*%1|ret void/gm)).toEqual(
      [/80$/, /load/, /120$/, /load/, /fmul/, /store/, /ret/].map((line) => expect.stringMatching(line)),
    );
  }
  const removed = await page.locator("pre del").allInnerTexts();
  expect(removed.at(-1)).toContain("store float");
  expect(removed.filter((line) => line.includes("load float"))).toHaveLength(8);
});

test("a losing attempt opens to its code, and a group has no cost or verdict", async () => {
  compileSample();
  const { page } = await open("sample.ll");
  const groups = page.locator(".group > summary");
  expect(await groups.count()).toBeGreaterThan(0);
  expect(await groups.locator(".tag, .cost").count()).toBe(0);
  await page.evaluate(`for (const each of document.querySelectorAll("details:not(.row)")) each.open = true`);
  const loser = page.locator("details.row", { has: page.locator(".tag.reverted") }).first();
  expect(await loser.locator(".code").isVisible()).toBe(false);
  await loser.locator("summary").click();
  expect(await loser.locator(".code").innerText()).toMatch(/^\+ .*<\d+ x [^]*^- /m);
});

test("the header names files that failed and warnings, and a failure replaces the old report", async () => {
  writeFileSync(join(cwd, "bad.ll"), "define");
  const old = join(cwd, compile("old.c", TAIL, "-g"));
  writeFileSync(old, readFileSync(old, "utf8").replace(`"Debug Info Version", i32 3`, `"Debug Info Version", i32 1`));
  const several = await open("old.c.ll", "bad.ll");
  expect(await several.page.locator("header .alert").allInnerTexts()).toEqual([
    "1 of 2 files failed: bad.ll",
    "LLVM gave 1 warning: old.c.ll",
  ]);
  expect(await several.page.locator("#file-0").innerText()).toContain("ignoring debug info");
  const only = await open("bad.ll");
  expect(await only.page.locator("body").innerText()).toMatch(/1 of 1 file failed[^]*bad\.ll:1:/);
  expect(await only.page.locator(".function").count()).toBe(0);
});

test("the header says that --check found a difference", async () => {
  const fn = {
    name: "f",
    costBefore: 2,
    costAfter: 1,
    changed: true,
    check: { status: "different", detail: "1 is 2" },
  };
  const seeds = [{ kind: "stores", description: "2 stores", block: "", saving: 1, attempts: [] }];
  const page = await browser.newPage();
  await page.setContent(
    renderPage([{ file: "a.ll", warnings: [], error: "no IR", functions: [{ ...fn, seeds } as any] }]),
  );
  expect(await page.locator("header .alert").innerText()).toBe("--check found different results in 1 function: a.ll");
});

test("input from -O0 lists the skipped functions, with the cause", async () => {
  const { page } = await open(compile("slow.c", TAIL, "-O0"));
  expect(await page.locator("main").innerText()).toMatch(/Skipped 1 function marked optnone.*-O0.*\s+tail\s*$/);
});

test("at 390 px a long C++ name and every row can be read, and measured times are shown", async () => {
  const source = `namespace a_library_with_a_long_name { template <class T, int N> struct AVeryLongTemplateName {
      __attribute__((used)) static void multiply_each_lane(T *__restrict o, const T *a, const T *b) { ${products(8).replaceAll("*", "/")} } };
    template struct AVeryLongTemplateName<float, 8>; }`;
  const { page } = await open(compile("long.cpp", source, "-g"), "--measure");
  await page.setViewportSize({ width: 390, height: 800 });
  await page.evaluate(`for (const each of document.querySelectorAll("details")) each.open = true`);
  expect(await page.locator(".name").innerText()).toMatch(/^a_library.*multiply_each_lane/);
  expect(await page.locator(".times").innerText()).toMatch(/takes [\d.]+ ns, against [\d.]+ ns before/);
  const cramped = await page.evaluate(`[...document.querySelectorAll("html, .name, .words, pre, .code")]
    .filter((each) => each.scrollWidth > each.clientWidth || each.clientWidth < 250).map((each) => each.className)`);
  expect(cramped).toEqual([]);
});

test("with -O3, loops are checked, timed and explained, in the page and in remarks", async () => {
  const source = `${readFileSync(join(root, "packages/vectorizer/assets/nests.c"), "utf8")}
    int opaque(int);
    void calls(int *a, int n) { for (int i = 0; i < n; i++) a[i] = opaque(a[i]); }`;
  writeFileSync(join(cwd, "loops.c"), source);
  const flags = ["-O3", "-g", "-march=haswell", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm"];
  runTool("clang", [...flags, "loops.c"], { cwd });
  const { page, problems, totals } = await open("loops.ll", "-O3", "--check", "--measure", "--remarks", "loops.yaml");
  await page.evaluate(`for (const each of document.querySelectorAll("details")) each.open = true`);
  const entry = (name: string) => page.locator(".function", { has: page.getByTitle(name) });
  expect(totals.loops.vectorized).toBe(2);
  expect(await entry("convolve").locator("> summary").innerText()).toMatch(/same results[^]*× as fast[^]*1 of 2 loops/);
  expect(await entry("convolve").locator(".times").innerText()).toContain("after LLVM's own -O3");
  expect(await entry("convolve").locator(".seed > summary").first().innerText()).toMatch(
    /outer loop.* at loops\.c:7:3/,
  );
  expect(await entry("convolve").locator(".row:has(.reverted) .code").first().innerText()).toContain("x float>");
  expect(await entry("calls").locator(".culprit").innerText()).toContain("@opaque");
  expect(problems).toEqual([]);

  const remarks = [...readRemarks(join(cwd, "loops.yaml"))].filter(({ args }) =>
    args.some(({ key }) => key === "Loop"),
  );
  expect(remarks).toHaveLength(totals.loops.searched);
  expect(remarks).toContainEqual(
    expect.objectContaining({ kind: "passed", location: { file: "loops.c", line: 7, column: 3 } }),
  );
  expect(remarks.find((remark) => remark.function === "calls")!.message).toMatch(
    /did not vectorize loop.*At fault: .*@opaque/,
  );
});
