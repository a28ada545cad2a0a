// Records the addresses that loops touch as they run, and holds `loopDependences` to them.
import * as llvm from "@llvm-ts/llvm-core";
import * as analysis from "../../src/analysis/index.js";
import * as sbx from "../../src/index.js";
import { addCounter } from "./claims.js";

/** A record is its kind, its claim, and what follows in this many 64-bit numbers. */
export const FIELDS = 7;
export const MAX_DEPTH = 3;
const [ENTER, RANGE, ACCESS] = [0, 1, 2];
/** Of one run of a loop, since each is compared with each. */
const MAX_TOUCHES = 160;

const SIGNS = { "<": [1], "=": [0], ">": [-1], "<=": [0, 1], ">=": [-1, 0], "!=": [-1, 1], "*": [-1, 0, 1] };

export type Claim = ReturnType<typeof claimOf>;

/** What the analysis says of a loop that has a preheader. */
export function claimOf(loop: analysis.Loop, options: analysis.DependenceOptions) {
  const found = analysis.loopDependences(loop, options);
  const upTo = (inner: analysis.Loop): analysis.Loop[] => (inner === loop ? [loop] : [...upTo(inner.parent!), inner]);
  const nests = found.accesses.map(({ instruction }) => upTo(analysis.loopInfo(loop.function).loopOf(instruction)!));
  const name = `${loop.function.name}, ${loop.header.name}, ${JSON.stringify({ ...options, over: !!options.over })}`;
  return { loop, found, nests, name };
}

/** `recorder` takes a pointer to a record. */
export function addTracing(claims: readonly Claim[], recorder: sbx.Function): void {
  const { i64 } = recorder.context.types;
  const counters = new Map(
    claims.flatMap(({ nests }) => nests.flat()).map((loop) => [loop, undefined as sbx.Value | undefined]),
  );
  for (const loop of counters.keys()) counters.set(loop, addCounter(loop, i64).taken);
  const type = llvm.ArrayType.get(i64, FIELDS);
  const buffer = recorder.module.globals.add("buffer", type, {
    initializer: llvm.Constant.null(type),
    linkage: "internal",
  });
  const record = (builder: sbx.Builder, ...fields: (sbx.Value | number)[]) => {
    const numberOf = (field: sbx.Value) =>
      field.type.isPointer() ? builder.ptrtoint(field, i64) : builder.intCast(field, i64, { signed: false });
    for (const [at, field] of fields.entries())
      builder.store(
        typeof field === "number" ? llvm.ConstantInt.get(i64, field) : numberOf(field),
        builder.gep(i64, buffer, [at]),
      );
    builder.call(recorder, [buffer]);
  };
  for (const [id, { loop, found, nests }] of claims.entries()) {
    const builder = sbx.Builder.before(loop.preheader!.terminator!);
    const expand = (expression: analysis.Scev) => analysis.scalarEvolution(loop.function).expand(expression, builder);
    record(builder, ENTER, id, analysis.expandChecks(found.checks, builder));
    for (const [at, { instruction, range }] of found.accesses.entries()) {
      if (range) record(builder, RANGE, id, at, expand(range.start), expand(range.end));
      record(
        sbx.Builder.before(instruction),
        ACCESS,
        id,
        at,
        instruction.pointer,
        ...nests[at]!.map((each) => counters.get(each)!),
      );
    }
  }
}

interface Touch {
  readonly at: number;
  readonly address: number;
  readonly iterations: number[];
}

export interface Tally {
  passed: number;
  failed: number;
  conflicts: number;
  /** Runs of loops that write, and may go in lockstep. */
  independent: number;
}

function checkPair({ found, nests }: Claim, first: Touch, second: Touch, tally: Tally): string | undefined {
  const [a, b] = [found.accesses[first.at]!, found.accesses[second.at]!];
  const overlap = first.address + a.size > second.address && second.address + b.size > first.address;
  if (!overlap || !(a.isWrite || b.isWrite)) return undefined;
  tally.conflicts++;
  const distances = nests[first.at]!.filter((loop) => nests[second.at]!.includes(loop)).map(
    (_, level) => second.iterations[level]! - first.iterations[level]!,
  );
  const firstNonzero = (from: number) => distances.slice(from).find((distance) => distance !== 0);
  const covers = (listed: analysis.LoopDependence) =>
    listed.source === a.instruction &&
    listed.sink === b.instruction &&
    (firstNonzero(0) ?? 0) >= listed.minDistance &&
    distances.every((distance, level) => SIGNS[listed.directions[level]!].includes(Math.sign(distance))) &&
    distances.every((distance, level) => distance === (listed.distances[level] ?? distance));
  const what = `accesses ${first.at} and ${second.at}, at distances ${distances.join()},`;
  if (!found.dependences.some(covers)) return `${what} are not listed`;
  const inLockstep = distances[0]! > 0 && distances[0]! < found.maxSafeWidth;
  return inLockstep && (firstNonzero(1) ?? second.at - first.at) <= 0 ? `${what} change places in lockstep` : undefined;
}

/** The first thing in a trace that goes against a claim. */
export function checkTrace(claims: readonly Claim[], trace: BigInt64Array, tally: Tally): string | undefined {
  const runs = new Map<number, { touches: Touch[]; ranges: Map<number, number[]> } | undefined>();
  for (let start = 0; start < trace.length; start += FIELDS) {
    const [kind, id, at, ...rest] = Array.from(trace.subarray(start, start + FIELDS), Number) as [
      number,
      number,
      number,
      ...number[],
    ];
    const claim = claims[id]!;
    const { checks, maxSafeWidth, accesses } = claim.found;
    if (kind === ENTER) {
      runs.set(id, at ? { touches: [], ranges: new Map() } : undefined);
      if (checks.length > 0) tally[at ? "passed" : "failed"]++;
      if (at && maxSafeWidth > 1 && accesses.some((access) => access.isWrite)) tally.independent++;
    }
    const run = runs.get(id);
    if (kind === RANGE) run?.ranges.set(at, rest);
    if (kind !== ACCESS || !run) continue;
    const touch = { at, address: rest[0]!, iterations: rest.slice(1) };
    const [low = -Infinity, high = Infinity] = run.ranges.get(at) ?? [];
    let fault =
      touch.address < low || touch.address + accesses[at]!.size > high ? `access ${at} leaves its range` : undefined;
    for (const earlier of run.touches) fault ??= checkPair(claim, earlier, touch, tally);
    if (fault) return `${claim.name}: ${fault}\n${checks.join("\n")}`;
    if (run.touches.length < MAX_TOUCHES) run.touches.push(touch);
  }
  return undefined;
}
