// The results as text for a terminal.
import {
  displayName,
  figure,
  type FileResult,
  type FunctionOutcome,
  plural,
  printable,
  skips,
  summary,
  totalsOf,
} from "./outcome.js";

/** A longer name, as C++ has many, is cut. */
const MAX_NAME_LENGTH = 48;

/** A table for each file, with a row for each function in which something was tried. */
export function renderTable(results: readonly FileResult[], hasHeadings: boolean): string {
  const sections = results.map(({ file, functions, level }) => [
    ...(hasHeadings ? [printable(file)] : []),
    ...table(functions, level),
    summary(totalsOf(functions)),
    ...skips(functions).map(({ sentence }) => sentence),
    ...checks(functions),
    ...functions.flatMap((fn) =>
      fn.unmeasured ? `Left ${displayName(fn)} scalar, as it could not be timed: ${printable(fn.unmeasured)}` : [],
    ),
    ...speedUp(functions, level),
  ]);
  // Costs with and without -O are not of one kind.
  if (results.length > 1 && results.every(({ level }) => level === results[0]!.level)) {
    sections.push([
      `All ${plural(results.length, "file")}`,
      summary(totalsOf(results.flatMap((result) => result.functions))),
    ]);
  }
  return sections.map((lines) => `${lines.join("\n")}\n`).join("\n");
}

function table(functions: readonly FunctionOutcome[], level: number | undefined): string[] {
  const tried = functions.filter((fn) => fn.seeds.length > 0);
  if (tried.length === 0) return [];
  const counts = (some: readonly FunctionOutcome[]): string[] => {
    const { attempts, accepted, reverted, costBefore, costAfter, loops } = totalsOf(some);
    const counted = [attempts, accepted, reverted].map(figure);
    // The sum of a function's costs says nothing about its loops.
    if (!level) return [...counted, figure(costBefore), figure(costAfter)];
    return [
      ...counted,
      loops ? `${figure(loops.vectorized)} of ${figure(loops.searched)}` : "",
      figure(costBefore - costAfter),
    ];
  };
  const time = (nanoseconds: number): string =>
    nanoseconds < 1000 ? nanoseconds.toFixed(1) : figure(Math.round(nanoseconds));
  const times = ({ nanoseconds }: FunctionOutcome): string[] => {
    if (!nanoseconds) return [];
    const { before, after } = nanoseconds;
    return [time(before), time(after), `${(before / after).toFixed(2)}x`];
  };
  const others = functions.filter((fn) => fn.seeds.length === 0);
  const header = [
    "function",
    "attempts",
    "accepted",
    "rejected",
    ...(level ? ["loops", "other saving"] : ["cost before", "cost after"]),
  ];
  if (tried.some((fn) => fn.nanoseconds))
    header.push(...(level ? [`ns, LLVM -O${level}`, "ns, ours"] : ["ns before", "ns after"]), "speed-up");
  const rows = [
    header,
    ...tried.map((fn) => [shorten(displayName(fn)), ...counts([fn]), ...times(fn)]),
    ...(others.length > 0 ? [[`(${figure(others.length)} with nothing to try)`, ...counts(others)]] : []),
    ["total", ...counts(functions)],
  ];
  const widths = header.map((_, column) => rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0));
  const pad = (cell: string, column: number): string => cell[column === 0 ? "padEnd" : "padStart"](widths[column]!);
  return [...rows.map((row) => row.map(pad).join("  ")), ""];
}

function shorten(name: string): string {
  return name.length > MAX_NAME_LENGTH ? `${name.slice(0, MAX_NAME_LENGTH - 1)}…` : name;
}

function checks(functions: readonly FunctionOutcome[]): string[] {
  const checked = functions.filter((fn) => fn.check);
  if (checked.length === 0) return [];
  const exceptions = checked.flatMap((fn) => {
    if (fn.check!.status === "same") return [];
    return `  ${fn.check!.status === "different" ? "DIFFERENT" : "not checked"}: ${displayName(fn)}: ${printable(fn.check!.detail)}`;
  });
  const partial = checked.filter(({ check }) => check?.status === "same" && check.unreached).length;
  const agreeing = figure(checked.length - exceptions.length);
  return [
    `Ran before and after: ${agreeing} of ${plural(checked.length, "changed function")} gave the same results.`,
    ...(partial > 0 ? [`  In ${figure(partial)} of those, some changed blocks were reached by no input.`] : []),
    ...exceptions,
    ...checked.flatMap((fn) => {
      const blocks = fn.check!.status === "same" && fn.check!.unreached;
      return blocks ? `  not reached: ${displayName(fn)}: ${printable(blocks.join(", "))}` : [];
    }),
  ];
}

function speedUp(functions: readonly FunctionOutcome[], level: number | undefined): string[] {
  const logs = functions.flatMap(({ nanoseconds }) =>
    nanoseconds ? Math.log(nanoseconds.before / nanoseconds.after) : [],
  );
  if (logs.length === 0) return [];
  const mean = Math.exp(logs.reduce((sum, each) => sum + each) / logs.length);
  return [
    `Measured speed-up ${level ? `over LLVM's own -O${level} ` : ""}on this computer: ${mean.toFixed(2)}x (geometric mean of the changed functions).`,
  ];
}
