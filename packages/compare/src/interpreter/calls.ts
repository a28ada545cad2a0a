// Calls. A function that the module defines is interpreted, a few of the C library are known, and any other is a stub:
// made-up arguments must never reach a real `unlink`.
import * as llvm from "@llvm-ts/llvm-core";
import { type Block, FIRST_FRESH_SLOT, slotOf } from "../memory/block.js";
import type { Form } from "../values/form.js";
import { hashText } from "../values/random.js";
import { Stop, undefinedBehavior, unsupported } from "../values/stop.js";
import { filled, isUndefined, POISON, type Value } from "../values/value.js";
import { execute, type Scope, type Step } from "./code.js";
import { type Callee, intrinsic, type Site } from "./intrinsics.js";
import { libraryFunction } from "./library.js";
import { guardOf, promisedBy, promisedByMetadata } from "./promises.js";
import type { Run } from "./run.js";

/** Only the first few calls are shown memory, and only objects that are small. */
const MAX_WATCHED_EVENTS = 16;
const MAX_WATCHED_BYTES = 2048;
/** A function without effects has this many results, chosen by its arguments. */
const PURE_RESULTS = 64;

export function translateCall(scope: Scope, call: llvm.CallBase): Step {
  const { callee } = call;
  if (callee instanceof llvm.InlineAsm) return barrier(scope, call, callee);
  if (call.type.isVoid() && call.args.some((arg) => arg instanceof llvm.MetadataAsValue)) return () => {};
  const args = call.args.toArray();
  const site: Site = { scope, call, args, forms: args.map((arg) => scope.formOf(arg)), result: scope.formOf(call) };
  const operands = [...args, ...call.bundles.flatMap(({ inputs }) => inputs)].map((each) => scope.registerOf(each));
  const isIntrinsic = callee instanceof llvm.Function && callee.isIntrinsic;
  // The alignment of an intrinsic's pointer is that of its accesses, of which there may be none.
  const guards = site.forms.map((form, index) =>
    guardOf(form, { ...promisedBy(call.argAttributes(index)), ...(isIntrinsic && { alignment: 0 }) }, "an argument"),
  );
  const resultGuard = guardOf(
    site.result,
    { ...promisedBy(call.returnAttributes), ...promisedByMetadata(call) },
    "a result",
  );
  const target = isIntrinsic ? intrinsic(site, callee) : dispatcher(site);
  const address = isIntrinsic ? undefined : scope.registerOf(callee);
  const result = scope.registerOf(call);
  return (registers, run) => {
    const values = operands.map(
      (register, index) => guards[index]?.(run, registers[register]!) ?? registers[register]!,
    );
    const value = target(run, values, address === undefined ? 0 : registers[address]!);
    registers[result] = resultGuard ? resultGuard(run, value) : value;
  };
}

/** Empty assembly only hides a value, or memory, from the optimizer. */
function barrier(scope: Scope, call: llvm.CallBase, { assembly, constraints }: llvm.InlineAsm): Step {
  const isIdentity = /^=\w+,0(,~|$)/.test(constraints) && call.args.get(0).type === call.type;
  if (assembly.trim() !== "" || !(isIdentity || call.type.isVoid())) throw unsupported("inline assembly");
  if (!isIdentity) return () => {};
  const [result, operand] = [scope.registerOf(call), scope.registerOf(call.args.get(0))];
  return (registers) => void (registers[result] = registers[operand]!);
}

/** Calls whatever is at an address. */
function dispatcher(site: Site): (run: Run, args: Value[], address: Value) => Value {
  const known = new Map<Value, Callee>();
  return (run, args, address) => {
    const callee = known.get(address);
    if (callee) return callee(run, args);
    const source = run.memory.blockOf(address)?.source;
    const target = source?.kind === "function" && site.scope.globals.targetAt(slotOf(address as number));
    if (target instanceof llvm.GlobalValue) return known.set(address, calleeOf(site, target)).get(address)!(run, args);
    if (source?.kind !== "input") throw undefinedBehavior("a call of something that is no function");
    return stub(site, `the function at ${source.label}`, undefined)(run, args);
  };
}

function calleeOf(site: Site, target: llvm.GlobalValue): Callee {
  const { scope, call } = site;
  const name = scope.globals.keyOf(target);
  // Which function an ifunc stands for is as unknown as the body of a declaration.
  if (!(target instanceof llvm.Function)) return stub(site, name, undefined);
  if (target.callingConvention !== call.callingConvention)
    throw undefinedBehavior("a call with the wrong calling convention");
  if (target.functionType !== call.functionType && !target.isDeclaration)
    throw unsupported("a call whose type is not that of its callee");
  const usual = target.isDeclaration ? (libraryFunction(site, name) ?? stub(site, name, target)) : body(site, target);
  const isPure = isMovable(call, target);
  return (run, args) => {
    const own = run.outside.stubFor(name);
    if (!own) return usual(run, args);
    if (!isPure) run.events.push({ name, forms: site.forms, args });
    return own(run, site.forms, args, site.result);
  };
}

function body({ scope, call }: Site, fn: llvm.Function): Callee {
  const exclusive = fn.params.filter(
    ({ attributes, index }) => attributes.has("noalias") || call.argAttributes(index).has("noalias"),
  );
  const places = exclusive.map(({ index }) => index);
  return (run, args) => {
    for (const place of run.memory.world.hasOverlap ? places : []) {
      const block = run.memory.blockOf(args[place]!);
      if (
        block?.source.kind === "input" &&
        args.some((arg, index) => index !== place && run.memory.blockOf(arg) === block)
      ) {
        throw undefinedBehavior("an argument that is noalias, but may overlap another");
      }
    }
    return execute(scope.codeOf(fn), run, args);
  };
}

/** Whether passes may drop, merge or move a call: it writes nothing, or it returns and writes only what they can see. */
function isMovable(call: llvm.CallBase, fn: llvm.Function | undefined): boolean {
  const sets = fn ? [call.attributes, fn.attributes] : [call.attributes];
  const limits = sets.flatMap((set) => set.get("memory")?.toString() ?? []);
  if (limits.some((limit) => !limit.includes("write"))) return true;
  return limits.length > 0 && sets.some((set) => set.has("willreturn")) && !call.type.isPointer();
}

/** It gives made-up results and writes nothing. Unless it is known to have no effects, the call is noted. */
function stub({ call, forms, result }: Site, name: string, fn: llvm.Function | undefined): Callee {
  const has = (attribute: string): boolean => call.attributes.has(attribute) || Boolean(fn?.attributes.has(attribute));
  const attributesOf = (index: number): llvm.Attribute[] => [
    ...call.argAttributes(index),
    ...(fn?.params.at(index)?.attributes ?? []),
  ];
  const marks = forms.map((_, index) => attributesOf(index).map((each) => each.name));
  const guards = forms.map((form, index) => guardOf(form, promisedBy(attributesOf(index)), "an argument"));
  const [endsRun, readsAll] = [has("noreturn"), !has("memory")];
  const isPure = isMovable(call, fn) && !endsRun;
  const isRead = marks.map(
    (names) => readsAll && !names.some((each) => /^(writeonly|readnone|initializes|sret)$/.test(each)),
  );
  const returned = marks.findIndex((names) => names.includes("returned"));
  const promises = {
    ...promisedBy(call.returnAttributes, fn?.returnAttributes ?? []),
    ...promisedByMetadata(call),
    isDefined: true,
  };
  const resultGuard = guardOf(result, promises, "a result");

  return (run, given) => {
    const args = guards.map((guard, index) => guard?.(run, given[index]!) ?? given[index]!);
    let index = run.calls.get(name) ?? 0;
    if (isPure) {
      if (run.isOriginal && args.some(isUndefined)) return filled(result, () => POISON);
      index = (hashText(args.map((arg, at) => describe(forms[at]!, arg)).join()) >>> 0) % PURE_RESULTS;
    } else {
      run.calls.set(name, index + 1);
      run.events.push({
        name,
        forms,
        args,
        visible:
          readsAll && run.events.length < MAX_WATCHED_EVENTS
            ? visibleTo(
                run,
                args.filter((_, at) => isRead[at]),
              )
            : undefined,
      });
    }
    run.spend(8);
    if (endsRun) throw new Stop("exit", `it calls ${name}, which does not return`);
    if (result.kind === "void" || returned >= 0) return args[returned] ?? 0;
    const value = run.outside.resultOf(run, name, index, result, promises);
    return resultGuard && run.isOriginal ? resultGuard(run, value) : value;
  };
}

/** The same for both versions, though they number what they allocate differently. */
function describe(form: Form, value: Value): string {
  if (Array.isArray(value)) return value.map((each: Value) => describe(form, each)).join();
  if (typeof value === "object" || Number.isNaN(value)) return "?";
  return form.kind === "pointer" && slotOf(Number(value)) >= FIRST_FRESH_SLOT ? "own" : String(value);
}

function visibleTo(run: Run, pointers: readonly Value[]): Map<number, Block | undefined> {
  const visible = new Map<number, Block | undefined>();
  const shared = [...run.memory.outer.values()].filter(
    (block) => block.source.isShared && block.writtenFrom < block.writtenTo,
  );
  for (const block of [...shared, ...pointers.flatMap((pointer) => run.memory.blockOf(pointer) ?? [])]) {
    visible.set(block.slot, block.end - block.start <= MAX_WATCHED_BYTES ? block.snapshot() : undefined);
  }
  return visible;
}
