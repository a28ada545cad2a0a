// Which lanes are active. A lane that is not may hold poison, so masks are joined with `select`, which stops it.
import type * as sbx from "@llvm-ts/sandbox-ir";
import { Bundle, integer, type Site } from "./bundle.js";

/** `undefined` stands for all lanes. */
export type Mask = Bundle | undefined;

/** The lanes of `outer` in which `inner` holds too. */
export function both(site: Site, outer: Mask, inner: Mask): Mask {
  if (!outer || !inner) return outer ?? inner;
  return Bundle.map(site, outer.type, [outer, inner], (builder, a, b) => builder.select(a, b, integer(a, a.type, 0)));
}

/** The lanes that are in any of the masks. */
export function either(site: Site, masks: readonly Mask[]): Mask {
  return masks.reduce((a, b) => a && b && Bundle.map(site, a.type, [a, b], (builder, x, y) => builder.or(x, y)));
}

/** Whether any lane is active, as a scalar. */
export function any(site: Site, mask: Bundle): sbx.Value {
  if (mask.form === "shared") return mask.lane(0);
  const merged = mask.parts.reduce((a, b) => site.builder.or(a, b));
  return merged.type.isVector() ? site.builder.intrinsic("llvm.vector.reduce.or", [merged]) : merged;
}

/** Takes `chosen` in the lanes of the mask, and `other` elsewhere. */
export function blend(site: Site, mask: Mask, chosen: Bundle, other: Bundle, form?: "lanes"): Bundle {
  if (!mask) return chosen;
  return Bundle.map(site, chosen.type, [mask, chosen, other], (builder, m, a, b) => builder.select(m, a, b), form);
}
