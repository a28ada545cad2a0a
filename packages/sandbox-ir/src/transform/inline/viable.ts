// Whether a call may be inlined, and what the caller's attributes must then say.
import * as llvm from "@llvm-ts/llvm-core";
import { CallBase, type Function, type Instruction } from "../../index.js";
import { refuse } from "../outcome.js";
import { callHas } from "../values.js";

const REPLACEABLE: readonly llvm.Linkage[] = ["weak", "linkonce", "common", "extern_weak"];

/** These mean something only in a frame of their own. */
// prettier-ignore
const FRAME_INTRINSICS: readonly (string | undefined)[] = [
  "llvm.va_start", "llvm.localescape", "llvm.icall.branch.funnel", "llvm.experimental.deoptimize",
  "llvm.experimental.convergence.entry",
];

/** Code is compiled by the rules of the function that it is in, so both must have the same. */
const MUST_MATCH =
  /^(strictfp|sanitize_\w+|safestack|shadowcallstack|denormal[-_]fp.*|sign-return-address.*|use-soft-float)$/;
/** The caller keeps one only if the callee has it too. */
const NEEDS_BOTH = /^(mustprogress|(no-(infs|nans|signed-zeros)|unsafe|approx-func)-fp-math|less-precise-fpmad)$/;
/** The caller gets one if the callee has it. */
const NEEDS_EITHER = /^(null_pointer_is_valid|noimplicitfloat|speculative_load_hardening|no-jump-tables|probe-stack)$/;
const STACK_PROTECTORS = ["ssp", "sspstrong", "sspreq"];

function featuresOf(fn: Function): string[] {
  return String(fn.attributes.get("target-features")?.value ?? "")
    .split(",")
    .filter((feature) => feature.startsWith("+"));
}

function checkTarget(caller: Function, callee: Function, calls: readonly CallBase[]): void {
  const [has, needs] = [featuresOf(caller), featuresOf(callee)];
  const missing = needs.find((feature) => !has.includes(feature));
  if (missing) refuse(`${callee.describe()} is compiled with ${missing}, and its caller is not`);
  const cpu = callee.attributes.get("target-cpu");
  if (cpu && needs.length === 0 && cpu !== caller.attributes.get("target-cpu"))
    refuse(`${callee.describe()} is compiled for another processor than its caller`);
  if (has.every((feature) => needs.includes(feature))) return;
  const holdsVector = (type: llvm.Type): boolean => type.isVector() || type.subtypes.some(holdsVector);
  const call = calls.find((each) => !each.intrinsicName && holdsVector(each.functionType));
  if (call) refuse("the callee passes vectors, which the caller's target features would pass in another way", call);
}

function checkSite(call: CallBase, callee: Function): void {
  if (call.opcode === "callbr") refuse("a callbr cannot be inlined", call);
  if (callee.isDeclaration) refuse(`${callee.describe()} has no body`, call);
  if (REPLACEABLE.includes(callee.linkage)) refuse(`the linker may replace ${callee.describe()}`, call);
  if (call.callingConvention !== callee.callingConvention) refuse("the call has the wrong calling convention", call);
  const bundle = call.bundles.find(({ tag }) => tag !== "funclet" && tag !== "kcfi");
  if (bundle) refuse(`the call has a "${bundle.tag}" bundle`, call);
  for (const name of ["presplitcoroutine", "naked"])
    if (callee.attributes.has(name)) refuse(`${callee.describe()} is ${name}`, call);
  for (const name of ["inalloca", "preallocated"])
    if (callee.params.some((param) => param.attributes.has(name))) refuse(`an argument is ${name}`, call);
  const [ours, theirs] = [call.function.attributes.toArray(), callee.attributes.toArray()];
  const odd = [...ours, ...theirs].find(
    (attribute) => ours.includes(attribute) !== theirs.includes(attribute) && MUST_MATCH.test(attribute.name),
  );
  if (odd) refuse(`the caller and the callee differ in ${odd.toString()}`, call);
}

/** Refuses a call that cannot be inlined. `body` holds the callee's instructions. */
export function checkViable(call: CallBase, callee: Function, body: readonly Instruction[]): void {
  checkSite(call, callee);
  const calls = body.filter((inst) => inst instanceof CallBase);
  for (const inner of calls) {
    if (FRAME_INTRINSICS.includes(inner.intrinsicName)) refuse(`the callee uses ${inner.intrinsicName}`, inner);
    for (const name of ["returns_twice", "noduplicate"])
      if (callHas(inner, name)) refuse(`the callee has a ${name} call`, inner);
  }
  if (callee.blocks.some((block) => block.address)) refuse("the address of one of the callee's blocks is taken", call);
  const funclet = body.find((inst) => inst.isEHPad && inst.opcode !== "landingpad");
  if (funclet && (call.opcode === "invoke" || call.bundles.some(({ tag }) => tag === "funclet")))
    refuse("a callee with funclets can be inlined only at a plain call outside any funclet", call, funclet);
  checkTarget(call.function, callee, calls);
}

/** Makes the caller's attributes true of the callee's code too. */
export function mergeAttributes({ attributes, context }: Function, callee: Function): void {
  const theirs = callee.attributes.toArray();
  for (const attribute of attributes)
    if (!theirs.includes(attribute) && NEEDS_BOTH.test(attribute.name)) attributes.delete(attribute.name);
  for (const attribute of theirs)
    if (NEEDS_EITHER.test(attribute.name) && attribute.value !== "false" && !attributes.includes(attribute))
      attributes.add(attribute);
  const [has, needs] = [attributes, callee.attributes].map((set) =>
    STACK_PROTECTORS.findLastIndex((name) => set.has(name)),
  );
  // A function with no protector may have been built so on purpose, and cannot always take one.
  if (has! >= 0 && needs! > has!) {
    attributes.delete(STACK_PROTECTORS[has!]!);
    attributes.add(STACK_PROTECTORS[needs!]!);
  }
  const key = "min-legal-vector-width";
  const [width, needed] = [attributes.get(key)?.value, callee.attributes.get(key)?.value];
  if (needed === undefined) attributes.delete(key);
  else if (Number(needed) > Number(width)) attributes.add(llvm.Attribute.string(context, key, needed as string));
}
