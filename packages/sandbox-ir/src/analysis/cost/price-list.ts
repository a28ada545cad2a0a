// The prices of one CPU: a cache of probes, filled in batches.
import type { Type } from "@llvm-ts/llvm-core";
import { quote } from "@llvm-ts/llvm-core/internal";
import { LLVMError } from "@llvm-ts/llvm-sys";
import { printCosts } from "./client.js";
import { type Probe, typeText } from "./probe.js";

/** LLVM walks the whole module to print one instruction, so a batch is cut into small ones. */
const PROBES_PER_MODULE = 32;
const MODULES_PER_REQUEST = 64;

function structDefinitions(probes: readonly Probe[]): string[] {
  const types = new Set<Type>(probes.flatMap((probe) => probe.types));
  const definitions: string[] = [];
  for (const type of types) {
    for (const subtype of type.subtypes) types.add(subtype);
    if (!type.isStruct() || type.isLiteral) continue;
    const members = `{ ${type.elements.map(typeText).join(", ")} }`;
    definitions.push(`${typeText(type)} = type ${type.isOpaque ? "opaque" : type.isPacked ? `<${members}>` : members}`);
  }
  return definitions;
}

/** What a cost measures: reciprocal throughput, latency in cycles, or size in instructions. */
export type CostKind = "throughput" | "latency" | "code-size";

/** A process that meets ever new targets starts afresh after this many. */
const MAX_LISTS = 256;
const lists = new Map<string, PriceList>();

/** All cost models of a thread share what has been learnt. */
export function priceListFor(triple: string, layout: string, attributes: string, kind: CostKind): PriceList {
  const key = [triple, layout, attributes, kind].join("\n");
  if (!lists.has(key) && lists.size >= MAX_LISTS) lists.clear();
  return lists.get(key) ?? lists.set(key, new PriceList(triple, layout, attributes, kind)).get(key)!;
}

export class PriceList {
  readonly #prices: WeakMap<Probe, number> = new WeakMap();

  /** `attributes` are those of a function, as IR. */
  constructor(
    readonly triple: string,
    readonly layout: string,
    readonly attributes: string,
    readonly kind: CostKind,
  ) {}

  /** Asks LLVM for those that it has not priced before. With `verify`, they must pass its verifier. */
  learn(probes: readonly Probe[], verify: boolean = false): void {
    const missing = [...new Set(probes.filter((probe) => !this.#prices.has(probe)))];
    const step = PROBES_PER_MODULE * MODULES_PER_REQUEST;
    for (let start = 0; start < missing.length; start += step) this.#ask(missing.slice(start, start + step), verify);
  }

  /** Of a probe that has been learnt. */
  priceOf(probe: Probe): number {
    return this.#prices.get(probe)!;
  }

  #ask(probes: readonly Probe[], verify: boolean): void {
    const modules: string[] = [];
    for (let start = 0; start < probes.length; start += PROBES_PER_MODULE) {
      modules.push(this.#module(probes.slice(start, start + PROBES_PER_MODULE)));
    }
    const [, ...reports] = printCosts({ triple: this.triple, modules, verify, kind: this.kind }).split(
      /^Printing analysis .*/m,
    );
    probes.forEach((probe, index) => {
      const lines = reports[index]?.match(/^Cost Model: (?:Invalid cost|Found an estimated cost of -?\d+)/gm);
      const line = lines?.[probe.subject];
      if (!line) throw new LLVMError("cost-model", `LLVM printed no cost for:\n${probe.body}`);
      this.#prices.set(probe, Number(/-?\d+/.exec(line)?.[0] ?? Infinity));
    });
  }

  #module(probes: readonly Probe[]): string {
    return [
      `target datalayout = ${quote(this.layout)}`,
      `target triple = ${quote(this.triple)}`,
      ...structDefinitions(probes),
      ...new Set(probes.flatMap((probe) => probe.declarations)),
      ...probes.map(
        ({ params, body }, index) => `define void @probe.${index}(${params}) #0 {\n${body}\nunreachable\n}`,
      ),
      `attributes #0 = { nounwind ${this.attributes} }`,
    ].join("\n");
  }
}
