// Boils a build's remarks down to what happened at each site.
import { demangle } from "@llvm-ts/llvm-sys";
import { checkRemarks } from "../errors.js";
import { entryOf, memoize } from "../memoize.js";
import { passOf } from "../query/filter.js";
import { Owners } from "../query/owners.js";
import { normalizePath } from "../query/paths.js";
import type { Remark } from "../remark.js";

/** A number that remarks report and that a diff compares. */
export type Measure = "vector-width" | "interleave-count" | "unroll-count" | "stack-size" | "spills" | "reloads";

/** A measure's value, and the remark that gave it. */
export interface Reading {
  readonly value: number;
  readonly remark: Remark;
}

/** One pass's work on one place of one function. */
export interface Site {
  /** The pass and, for inlining, the callee: a line may hold many calls. */
  readonly topic: string;
  readonly pass: string;
  /** 0 without a location. */
  readonly line: number;
  readonly column: number;
  /** A site can be both passed and missed, as when a later try succeeds; it then counts as passed. */
  passed: Remark | undefined;
  missed: Remark | undefined;
  /** How often the vectorizer succeeded and gave up here. In a library's file, one site can stand for many loops. */
  readonly loops: { vectorized: number; scalar: number };
  /** Why the vectorizer gave up, wherever it put that. */
  reason: Remark | undefined;
  readonly readings: Map<Measure, Reading>;
}

/** The part of a function that comes from one source file. */
export interface Scope {
  readonly function: string;
  readonly file: string;
  /** By `siteKey`. */
  readonly sites: Map<string, Site>;
  /** The first analysis of each pass on each line, which tells why it missed; by `pass line`. */
  readonly reasons: Map<string, Remark>;
}

/** What is known of a function as a whole. */
export interface FunctionFacts {
  readonly example: Remark;
  readonly passes: Set<string>;
  /** The functions that the inliner saw it call. */
  readonly callees: Set<string>;
}

const CODE_GENERATION = ["prologepilog", "asm-printer", "regalloc"];

/** For the remarks that carry measures, by `pass/Name` or `pass`: the arguments that add up to each. */
const MEASURES = new Map<string, Partial<Record<Measure, readonly string[]>>>([
  ["loop-vectorize", { "vector-width": ["VectorizationFactor"], "interleave-count": ["InterleaveCount"] }],
  ["loop-unroll", { "unroll-count": ["UnrollCount"] }],
  ["prologepilog/StackSize", { "stack-size": ["NumStackBytes"] }],
  [
    "regalloc/SpillReloadCopies",
    { spills: ["NumSpills", "NumFoldedSpills"], reloads: ["NumReloads", "NumFoldedReloads"] },
  ],
]);

/** The topic of the site, on line 0, that holds the measures of a whole function. */
export const FRAME = "frame";

/** Identifies a site within its scope. */
export function siteKey(topic: string, line: number, column: number): string {
  return `${line}:${column} ${topic}`;
}

/** A function's name without Rust's hashes and the suffixes of LTO and unique linkage names, which change with the build. */
export function identityOf(symbol: string): string {
  return demangle(symbol.replace(/\.(?:llvm|__uniq)\.\d+/g, ""));
}

/** The outcomes of one build. */
export class Outcomes {
  /** By file, then by function. */
  readonly files = new Map<string, Map<string, Scope>>();
  readonly functions = new Map<string, FunctionFacts>();
  readonly passes = new Set<string>();
  readonly owners: Owners = new Owners();
  readonly #inlined = new Set<string>();
  readonly #path = memoize(normalizePath);
  readonly #identity = memoize(identityOf);
  #explanation: Remark | undefined;

  constructor(remarks: Iterable<Remark>) {
    for (const remark of checkRemarks(remarks)) {
      this.owners.learn(remark);
      this.#add(remark);
    }
  }

  /** Whether any remark says where it is. */
  get hasLocations(): boolean {
    return this.files.size > (this.files.has("") ? 1 : 0);
  }

  /** Whether a function was inlined and left no code of its own. */
  isInlinedAway(name: string): boolean {
    const passes = this.functions.get(name)?.passes;
    return this.#inlined.has(name) && !CODE_GENERATION.some((pass) => passes?.has(pass));
  }

  /** Every scope. */
  *scopes(): Generator<Scope, void> {
    for (const scopes of this.files.values()) yield* scopes.values();
  }

  /** Merges each function's sites by topic, to compare with a build that has no locations. */
  dropLocations(): void {
    const scopes = [...this.scopes()];
    this.files.clear();
    for (const site of scopes.flatMap((scope) => [...scope.sites.values()])) {
      const measured = [...site.readings.values()].map((reading) => reading.remark);
      for (const remark of [site.passed, site.missed, ...measured]) if (remark) this.#add(remark, false);
    }
  }

  #add(remark: Remark, useLocation = true): void {
    const name = this.#identity(remark.function);
    const pass = passOf(remark);
    const location = useLocation ? remark.location : undefined;
    this.passes.add(pass);
    const facts = entryOf(this.functions, name, (): FunctionFacts => ({
      example: remark,
      passes: new Set(),
      callees: new Set(),
    }));
    facts.passes.add(pass);

    const file = location ? this.#path(location.file) : "";
    const scopes = entryOf(this.files, file, () => new Map<string, Scope>());
    const scope = entryOf(scopes, name, (): Scope => ({ function: name, file, sites: new Map(), reasons: new Map() }));

    const frameMeasures = MEASURES.get(`${pass}/${remark.name}`);
    const callee = pass === "inline" ? remark.args.find((arg) => arg.key === "Callee")?.value : undefined;
    const topic = frameMeasures ? FRAME : callee === undefined ? pass : `${pass} ${this.#identity(callee)}`;
    const { line, column } = frameMeasures || !location ? { line: 0, column: 0 } : location;
    const site = entryOf(scope.sites, siteKey(topic, line, column), (): Site => {
      const loops = { vectorized: 0, scalar: 0 };
      return {
        topic,
        pass,
        line,
        column,
        passed: undefined,
        missed: undefined,
        loops,
        reason: undefined,
        readings: new Map(),
      };
    });
    if (callee !== undefined) facts.callees.add(this.#identity(callee));
    if (pass === "loop-vectorize") this.#followVectorizer(remark, site);

    if (frameMeasures) measure(site, remark, frameMeasures);
    else if (isOptimization(remark)) {
      site.passed = hotter(site.passed, remark);
      measure(site, remark, MEASURES.get(pass) ?? {});
      if (callee !== undefined) this.#inlined.add(this.#identity(callee));
    } else if (!remark.kind.startsWith("analysis")) site.missed = hotter(site.missed, remark);
    else if (line > 0) entryOf(scope.reasons, `${pass} ${line}`, () => remark);
  }

  /** The vectorizer explains itself at the instruction that is in its way, and then gives its verdict at the loop. */
  #followVectorizer(remark: Remark, site: Site): void {
    if (this.#explanation?.function !== remark.function) this.#explanation = undefined;
    if (remark.kind.startsWith("analysis")) {
      this.#explanation ??= remark;
      return;
    }
    if (isOptimization(remark)) site.loops.vectorized++;
    else {
      site.loops.scalar++;
      site.reason ??= this.#explanation;
    }
    this.#explanation = undefined;
  }
}

// LLVM files advice against unrolling as passed, and also a loop that was interleaved but left scalar.
function isOptimization({ kind, pass, name }: Remark): boolean {
  return kind === "passed" && pass !== "TTI" && !(pass === "loop-vectorize" && name === "Interleaved");
}

function hotter(kept: Remark | undefined, remark: Remark): Remark {
  return kept && (kept.hotness ?? 0) >= (remark.hotness ?? 0) ? kept : remark;
}

// Copies of one site may differ. Their greatest value does not depend on the order of the remarks.
function measure(site: Site, remark: Remark, measures: Partial<Record<Measure, readonly string[]>>): void {
  for (const [name, keys] of Object.entries(measures) as [Measure, readonly string[]][]) {
    const args = remark.args.filter((arg) => keys.includes(arg.key));
    if (args.length === 0) continue;
    // A scalable width reads "vscale x 4".
    const value = args.reduce((sum, arg) => sum + Number(/\d+/.exec(arg.value)?.[0] ?? 0), 0);
    if (value > (site.readings.get(name)?.value ?? -1)) site.readings.set(name, { value, remark });
  }
}
