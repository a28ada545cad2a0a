// The vectorizer's HTML report in Chromium, and its remarks in LLVM's own reader.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readRemarks } from "@llvm-ts/remarks";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { built, findProgram, output, root, runTool, temporaryFolder } from "../support/index.js";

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
  const { files, totals } = JSON.parse(output(process.execPath, command, { cwd }));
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
