// The HTML report in Chromium.
import { writeFileSync } from "node:fs";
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
afterEach(() => expect(problems).toEqual([]));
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
  const url = pathToFileURL(join(cwd, "report.html")).href;
  const page = await browser.newPage({ viewport: { width: 1200, height: 720 }, offline: true });
  problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => request.url() === url || problems.push(request.url()));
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
