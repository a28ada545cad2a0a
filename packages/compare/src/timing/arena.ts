// Lays an input out for compiled code.
import type { Input } from "../inputs/input.js";
import type { Region } from "../inputs/region.js";
import { addressOf, slotOf } from "../memory/block.js";
import { Bytes } from "../memory/bytes.js";
import { type Form, isReal, isScalar, memberOf, offsetOf } from "../values/form.js";
import type { Value } from "../values/value.js";
import { HEAP_END, type Race, type Segment } from "./protocol.js";

/** A cache line. An odd number of them lies between objects, so that they do not meet in the same sets of the cache. */
const LINE = 64;
const GAP = 5 * LINE;

const alignTo = (offset: number, alignment: number): number => Math.ceil(offset / alignment) * alignment;

/** `forced` has the first result of each of the user's stubs. */
export function layOut(
  input: Input,
  forms: readonly Form[],
  result: Form,
  forced: ReadonlyMap<string, { form: Form; value: Value } | undefined>,
): Pick<Race, "arenaBytes" | "segments" | "params" | "result" | "stubs"> {
  let end = HEAP_END;
  const reserve = (size: number, alignment: number = LINE): number => {
    const start = alignTo(end + GAP, alignment);
    end = start + size;
    return start;
  };
  const results = new Set(input.stubResults.values());
  const zeros = new Map<Region, number>();
  for (const region of input.regions.filter((each) => !results.has(each))) {
    const alignment = Math.max(region.alignment, LINE);
    const lead = alignTo(Math.max(-region.low, 0), alignment);
    zeros.set(region, reserve(lead + region.high, alignment) + lead);
  }

  const segments: Segment[] = [];
  const add = (
    at: number,
    bytes: Bytes,
    cells: readonly { offset: number; form: Form; value: Value }[],
    realSize: number,
    variable?: string,
  ): number => {
    const pointers: number[] = [];
    const relocate = (offset: number, form: Form, value: Value): void => {
      if (!isScalar(form))
        return (value as Value[]).forEach((member, index) =>
          relocate(offset + offsetOf(form, index), memberOf(form, index), member),
        );
      const target = form.kind === "pointer" && typeof value === "number" ? input.regionAt(slotOf(value)) : undefined;
      if (!target) return;
      bytes.write(form, offset, zeros.get(target)! + (value as number) - addressOf(target.slot), false);
      pointers.push(offset);
    };
    for (const { offset, form, value } of cells) relocate(offset, form, value);
    segments.push({ variable, at, bytes: bytes.data, pointers, realSize });
    return at;
  };
  const addRegion = (region: Region, at: number, variable?: string): void => {
    const cells = region.cells.map((cell) => ({ ...cell, offset: cell.offset - region.low }));
    const first = cells[0]?.form;
    const isAllReal = first && isReal(first) && cells.every(({ form }) => form.kind === first.kind);
    add(at + region.low, region.image(), cells, isAllReal ? first.size : region.realSize, variable);
  };
  const addValues = (cells: readonly { offset: number; form: Form; value: Value }[]): number => {
    const bytes = new Bytes(Math.max(0, ...cells.map(({ offset, form }) => offset + form.size)));
    for (const { offset, form, value } of cells) if (form.kind !== "void") bytes.write(form, offset, value, false);
    return add(reserve(bytes.data.length), bytes, cells, 0);
  };

  for (const [region, zero] of zeros) addRegion(region, zero);
  for (const region of input.variables.values()) addRegion(region, 0, region.label.slice(1));
  const stubs = new Map<string, { at: number; isForced: boolean }>();
  for (const [name, { cells }] of input.stubResults) stubs.set(name, { at: addValues(cells), isForced: false });
  for (const [name, first] of forced)
    stubs.set(name, { at: addValues(first ? [{ ...first, offset: 0 }] : []), isForced: true });
  const params = forms.map((form, index) => addValues([{ offset: 0, form, value: input.args[index]! }]));
  return { segments, params, result: reserve(result.size), stubs, arenaBytes: alignTo(end + GAP, 1 << 16) };
}
