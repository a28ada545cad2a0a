// The HTML report in Chromium.
import { mkdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { writeRemarks } from "@llvm-ts/remarks";
import type { RemarkInit } from "@llvm-ts/remarks";
import { chromium } from "playwright-core";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { built, findProgram, output, runTool, temporaryFolder } from "../support/index.js";

const folder = temporaryFolder();
const cwd = folder.path;
let browser: Browser;
let problems: string[] = [];

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findProgram("chromium") });
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(problems).toEqual([]);
});
afterAll(async () => {
  await browser.close();
  folder[Symbol.dispose]();
});

/** Makes a report with the built command and opens it. An error or a request fails the test. */
async function open(input: string | RemarkInit[], ...flags: string[]): Promise<Page> {
  if (typeof input !== "string") writeRemarks(join(cwd, "made.yaml"), input);
  output(
    process.execPath,
    [built("packages/remarks/dist/cli.js"), "report", typeof input === "string" ? input : "made.yaml", ...flags],
    { cwd },
  );
  problems = [];
  return visit(pathToFileURL(join(cwd, "report.html")).href);
}

async function visit(url: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1200, height: 720 }, offline: true });
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => request.url().split("#")[0] === url.split("#")[0] || problems.push(request.url()));
  await page.goto(url);
  return page;
}

const summary = (page: Page) => page.locator("#summary").textContent();
const base = { kind: "missed", pass: "licm", name: "Name", function: "f", message: "text" } as const;

const KERNELS = `// Signal kernels, some of which vectorize.
float gain(int channel);

static float square(float x) { return x * x; }

void mix(float *restrict out, const float *in, int n) {
  for (int i = 0; i < n; i++)
    out[i] += square(in[i]);
}

float energy(const float *in, int n) {
  float sum = 0;
  for (int i = 0; i < n; i++)
    sum += in[i] * in[i];
  return sum;
}

void amplify(float *out, int n) {
  for (int i = 0; i < n; i++)
    out[i] *= gain(i);
}
`;

test("clang's remarks are charted, filtered and shown under their lines", async () => {
  writeFileSync(join(cwd, "kernels.c"), KERNELS);
  runTool("clang", ["-O2", "-c", "kernels.c", "-fsave-optimization-record"], { cwd });
  const page = await open("kernels.opt.yaml");
  const whole = await summary(page);

  await page.locator("#chart .bar", { hasText: "loop-vectorize" }).click();
  await page.locator("#files .bar", { hasText: "kernels.c" }).click();
  const under = (line: number) => page.locator(`.line:has(.number:text-is("${line}")) + div`).textContent();
  expect(await under(7)).toContain("vectorized loop");
  expect(await under(14)).toContain("floating-point operations");
  expect(await page.locator("mark").first().textContent()).toBe("for");
  // This is the picture in docs/remarks.md.
  if (process.env.LLVM_TS_SCREENSHOT) await page.screenshot({ path: process.env.LLVM_TS_SCREENSHOT });

  await page.getByLabel("analysis").uncheck();
  await page.getByLabel("Search").fill("ENERGY not");
  expect(await page.locator(".remark").allTextContents()).toEqual([expect.stringContaining("loop not vectorized")]);
  expect(await summary(page)).toMatch(/^1 of/);
  await page.getByRole("button", { name: "Reset" }).click();
  await expect.poll(() => summary(page)).toBe(whole);
  await page.getByLabel("Remark name").selectOption("Inlined");
  await page.getByRole("button", { name: "kernels.c:4" }).click();
  expect(await page.locator(".target").textContent()).toContain("static float square");
});

test("names, messages, paths and source stay text", async () => {
  const markup = `</script><!-- <u title="'">&amp; $& \u2028`;
  writeFileSync(join(cwd, "<u>.c"), `\ufeff/* é */ call(); ${markup}\r\nsecond\r\n`);
  const location = { file: "<u>.c", line: 1, column: 10 };
  const page = await open(
    [{ ...base, pass: markup, name: markup, function: markup, message: `${markup}.`, location }],
    "--title",
    markup,
  );
  await page.locator("#files .bar").click();
  expect(await page.locator("h1").textContent()).toBe(markup);
  expect(await page.locator(".message").textContent()).toBe(`missed${markup}.`);
  expect(await page.locator(".code").allTextContents()).toEqual([`/* é */ call(); ${markup}`, "second"]);
  expect(await page.locator("mark").textContent()).toBe("call");
  expect(await page.locator("u").count()).toBe(0);
});

test("it works when locations or sources are missing, or the source has changed, or there is nothing", async () => {
  const view = (page: Page) => page.locator("main").innerText();
  expect(await view(await open([base]))).toMatch(/-gline-tables-only[^]*text/);
  expect(await view(await open([]))).toContain("No remarks match");

  writeFileSync(join(cwd, "short.c"), "one line\n");
  const page = await open(["gone.c", "short.c"].map((file) => ({ ...base, location: { file, line: 9, column: 1 } })));
  await page.locator("#files .bar", { hasText: "gone.c" }).click();
  expect(await view(page)).toMatch(/--source-root[^]*text/);
  await page.locator("#files .bar", { hasText: "short.c" }).click();
  expect(await view(page)).toMatch(/changed since the build[^]*text[^]*one line/);
});

test("with 100,000 remarks it draws only what is near, and all stays within reach", async () => {
  const lines = 50_000;
  writeFileSync(join(cwd, "big.c"), Array.from({ length: lines }, (_, index) => `call_${index + 1}();`).join("\n"));
  const page = await open(
    Array.from({ length: 100_000 }, (_, index) => {
      const location = { file: "big.c", line: 1 + (index % lines), column: 1 };
      return { ...base, pass: `pass${index % 20}`, message: `note_${index}_`, hotness: index, location };
    }),
  );
  const nodes = () => page.locator("*").count();
  expect(await summary(page)).toBe("100,000 of 100,000 distinct remarks");
  expect(await page.locator(".message").first().textContent()).toContain("note_99999_");
  expect(await nodes()).toBeLessThan(10_000);
  await page.getByRole("button", { name: "Show more" }).click();
  expect(await page.locator(".remark").count()).toBe(400);

  await page.getByRole("button", { name: "big.c:50000:1" }).click();
  expect(await page.locator(".target .code").textContent()).toBe("call_50000();");
  expect(await nodes()).toBeLessThan(10_000);
  await page.locator("main").evaluate((main) => main.scrollTo(0, 0));
  await page.getByText("note_50000_").waitFor();

  await page.getByLabel("Search").fill("note_31415_");
  expect(await summary(page)).toMatch(/^1 of/);
  expect(await page.locator(".target .code").textContent()).toBe("call_31416();");
});

/** A source of `lines` lines, with a remark on each tenth, and ten on line 250. */
function longFile(lines: number): RemarkInit[] {
  writeFileSync(join(cwd, "long.c"), Array.from({ length: lines }, (_, index) => `step_${index + 1}();`).join("\n"));
  const at = (line: number) => ({ file: "long.c", line, column: 1 });
  return [
    ...Array.from({ length: lines / 10 }, (_, index): RemarkInit => {
      const [kind, pass] = index % 2 ? (["passed", "inline"] as const) : (["missed", "licm"] as const);
      return { ...base, kind, pass, location: at(10 * index + 10) };
    }),
    ...Array.from({ length: 10 }, (_, index) => ({ ...base, message: `crowd_${index}`, location: at(250) })),
    { ...base, message: "nowhere", hotness: 1234567, location: at(0) },
  ];
}

/** All that a reader sees of the controls and of what they chose. */
const stateOf = (page: Page) =>
  page.evaluate(() => ({
    controls: [...document.querySelectorAll<HTMLInputElement>("input, select")].map((each) =>
      each.type === "checkbox" ? each.checked : each.value,
    ),
    shown: ["#summary", "#heading", ".target .code"].map((selector) => document.querySelector(selector)?.textContent),
  }));
const topOf = async (page: Page, line: number) =>
  (await page.getByText(`step_${line}();`, { exact: true }).boundingBox())!.y;
const isInSight = (page: Page, selector: string) =>
  page.locator(selector).evaluate((node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    return [left + 1, right - 1].every((x) => node.contains(document.elementFromPoint(x, (top + bottom) / 2)));
  });
const focused = (page: Page) =>
  page.evaluate(() => (document.activeElement === document.body ? "" : document.activeElement!.textContent));

test("the address holds the view, for a new tab, Back, Forward and a reload", async () => {
  const page = await open(longFile(500));
  const states = [await stateOf(page)];
  for (const step of [
    () => page.getByRole("button", { name: "long.c:310:1" }).click(),
    () => page.getByLabel("passed").uncheck(),
    () => page.getByLabel("Pass", { exact: true }).selectOption("licm"),
    () => page.getByLabel("Search").pressSequentially("text"),
  ]) {
    await step();
    states.push(await stateOf(page));
  }
  expect(states[4]).toMatchObject({ controls: ["text", "=licm", "", false, true], shown: { 2: "step_310();" } });
  const copy = await visit(page.url());
  expect([await stateOf(copy), await isInSight(copy, ".target")]).toEqual([states[4], true]);
  for (const state of states.slice(0, -1).reverse()) {
    await page.goBack();
    await expect.poll(() => stateOf(page)).toEqual(state);
  }
  expect([await focused(page), await isInSight(page, ":focus")]).toEqual(["long.c:310:1", true]);
  await page.goForward();
  await page.goForward();
  await page.reload();
  expect(await stateOf(page)).toEqual(states[2]);
  await page.goto("about:blank");
  problems = [];
  await page.goBack();
  expect(await stateOf(page)).toEqual(states[2]);

  const odd = await visit(`${page.url().split("#")[0]}#file=gone.c&line=x&remark=-1&pass=%`);
  expect(await odd.locator("main").innerText()).toMatch(/no file gone\.c[^]*No remarks match/);
});

test.each([500, 20_000])("a filter keeps the line that is being read, in %i lines", async (lines) => {
  const page = await open(longFile(lines));
  await page.getByRole("button", { name: "long.c:310:1" }).click();
  const top = await topOf(page, 310);
  await page.getByLabel("passed").uncheck();
  await page.getByLabel("Search").fill("crowd");
  expect(await topOf(page, 310)).toBeCloseTo(top, -0.5);
  await page.getByRole("button", { name: "Reset" }).click();
  expect(await topOf(page, 310)).toBeCloseTo(top, -0.5);

  await page.getByText("step_385();", { exact: true }).evaluate((line) => line.scrollIntoView());
  await page.getByLabel("missed").uncheck();
  expect(await isInSight(page, ".line:has(.number:text-is('387'))")).toBe(true);
});

test("a remark that is clicked is in sight and has the focus, on a crowded line or on none", async () => {
  const page = await open(longFile(500));
  for (const message of ["crowd_9", "nowhere"]) {
    await page.locator(".remark", { hasText: message }).getByRole("button").click();
    expect([await focused(page), await isInSight(page, ".chosen")]).toEqual([expect.stringContaining(message), true]);
    await page.getByRole("button", { name: "All files" }).click();
  }
  expect(await page.locator(".remark").first().innerText()).toContain("long.c (line unknown)");
});

test("the keyboard's focus survives each change of view", async () => {
  const page = await open(longFile(3000));
  await page.locator("#chart .bar", { hasText: "licm" }).press("Enter");
  expect(await focused(page)).toContain("licm");
  await page.locator("#files .bar").press("Enter");
  expect(await focused(page)).toContain("step_10();");
  await page.getByRole("button", { name: "All files" }).press("Enter");
  expect(await focused(page)).toContain("All files");
  await page.getByRole("button", { name: "Reset" }).press("Enter");
  expect(await focused(page)).toBe("Reset");
  await page.getByRole("button", { name: "Show more" }).press("Enter");
  expect(await focused(page)).toContain("long.c:1900:1");
});

test("the search finds what is shown and mangled names, and the browser's Find a far line", async () => {
  const args = [
    { key: "String", value: "'" },
    { key: "Callee", value: "_Z4leafv" },
    { key: "String", value: "' inlined" },
  ];
  const location = { file: "long.c", line: 77, column: 3 };
  const page = await open([
    ...longFile(20_000),
    { ...base, kind: "failure", name: "Rare", function: "_ZN3app3runEv", hotness: 9876, args, location },
  ]);
  const shown = await page.locator(".remark", { hasText: "leaf" }).innerText();
  const queries = [
    "'leaf()'",
    "licm/Rare",
    "long.c:77:3",
    "hotness 9,876",
    "failure",
    "_ZN3app3runEv",
    "_Z4leafv",
    "step_77(",
  ];
  for (const query of [...queries, shown]) {
    await page.getByLabel("Search").fill(query);
    expect(await summary(page), query).toMatch(/^1 of/);
  }
  await page.getByRole("button", { name: "Reset" }).click();
  await page.locator("#files .bar").click();
  expect(await page.evaluate(() => (window as any).find("step_15432();"))).toBe(true);
  // Unlike `window.find`, a text fragment also scrolls to its match as Find does.
  const far = await visit(`${page.url()}:~:text=step_15432`);
  await expect.poll(() => isInSight(far, ".line:has(.number:text-is('15432'))"), { timeout: 20_000 }).toBe(true);
});

test("in a narrow window nothing of a remark's details is cut off", async () => {
  const location = { file: "some/deeply_nested_folder/a_file_with_a_long_name.c", line: 100, column: 10 };
  const page = await open([
    { ...base, pass: "loop-vectorize", name: "CantReorderFPOps", hotness: 123456789, location },
  ]);
  await page.setViewportSize({ width: 340, height: 700 });
  expect(await isInSight(page, "text=hotness 123,456,789")).toBe(true);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
});

test("files of one name, each built in its own folder, stay apart, or else the page says so", async () => {
  for (const name of ["a", "b"]) {
    mkdirSync(join(cwd, "twins", name), { recursive: true });
    writeFileSync(join(cwd, "twins", name, "util.c"), `int from_${name}(int x) { return x; }`);
    runTool("clang", ["-O2", "-c", "util.c", "-fsave-optimization-record"], { cwd: join(cwd, "twins", name) });
  }
  const page = await open("twins");
  for (const name of ["a", "b"]) {
    await page.locator("#files .bar", { hasText: `${name}/util.c` }).click();
    expect(new Set((await page.locator("#view").innerText()).match(/from_\w/g))).toEqual(new Set([`from_${name}`]));
  }
  expect(await page.locator("main").innerText()).not.toMatch(/several files|newer/);
  for (const name of ["a", "b"]) rmSync(join(cwd, "twins", name, "util.c"));
  expect(await (await open("twins")).locator("main").innerText()).toContain("util.c may be several files");
});

test("an empty page gives the cause, a place without source is no link, and a newer source is pointed out", async () => {
  const view = (page: Page) => page.locator("main").innerText();
  const at = (file: string) => [{ ...base, location: { file, line: 1, column: 1 } }];
  expect(await view(await open([]))).toContain("optimization on?");
  expect(await view(await open([base], "--pass", "gvn"))).toMatch(/none of the 1 remark.*--pass gvn/);
  expect(await view(await open(at("/usr/include/stdio.h")))).toContain("--system-headers");

  writeFileSync(join(cwd, "edited.c"), "one line\n");
  for (const page of [await open(at("gone.c")), await open(at("edited.c"), "--no-source")]) {
    expect([await page.locator("main button").count(), await view(page)]).toEqual([0, expect.stringMatching(/source/)]);
  }
  utimesSync(join(cwd, "edited.c"), new Date(), new Date(Date.now() + 600_000));
  const page = await open(at("edited.c"));
  expect(await view(page)).toContain("newer than their remarks");
  await page.getByRole("button", { name: "edited.c:1:1" }).click();
  expect(await isInSight(page, ".stale")).toBe(true);
});
