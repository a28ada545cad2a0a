// Rewrites the JIT's copy of a module, so that its object file offers one table of addresses and asks only for what
// the manifest lists. ORC then never has to choose between two definitions, and internal ones can be reached.
import * as sys from "@llvm-ts/llvm-sys";
import { readAttributeSlot, writeAttributeSlot } from "../codec/attributes.js";
import { chain, globalsOf, nameOf, nativeOperandsOf, setName, sizedString, usersOf } from "../native/calls.js";
import { type Linkage, linkages } from "../native/enums.js";
import { UnsupportedError } from "../support/errors.js";
import { type Shape, ShapeReader } from "./shape.js";
import { readSignature, type Signature } from "./signature.js";

type Handle = sys.LLVMValueRef;

/** A function or a variable that a module defines. */
export interface Member {
  readonly name: string;
  /** Whether other units may see it, and whether it gives way to another of its name. */
  readonly binding: "local" | "weak" | "strong";
  readonly signature?: Signature;
  readonly variable?: { readonly shape: Shape; readonly isConstant: boolean };
}

/** A symbol that a module uses. */
export interface Import {
  readonly name: string;
  /** What the object file calls it. */
  readonly label: string;
  /** Set for a function. */
  readonly signature: Signature | undefined;
  /** A variable's size in bytes, as declared. */
  readonly size: number;
  /** Whether it is called as its signature says, and not just pointed at. */
  readonly isCalled: boolean;
  readonly isOptional: boolean;
}

export interface Manifest {
  /** The label of the table, which has the address of each member, then of each constructor and each destructor. */
  readonly table: string;
  readonly members: readonly Member[];
  readonly imports: readonly Import[];
  readonly constructorCount: number;
  readonly destructorCount: number;
}

export interface Preparation {
  /** Tells this unit's labels from those of the units that it is linked with. */
  readonly id: number;
  readonly isolated: boolean;
  /** Whether the JIT already has a variable that a weak one of this name should become. */
  readonly hasVariable: (name: string) => boolean;
}

/** What these would register with libc would outlive the code, so each unit gets its own. */
export const PER_UNIT_SYMBOLS: readonly string[] = ["atexit", "__cxa_atexit", "__cxa_thread_atexit", "__dso_handle"];

const THREAD_STARTERS = /^(pthread_create|thrd_create|__kmpc_fork_call|CreateThread|_ZNSt6thread15_M_start_thread.*)$/;

/** The label of a symbol. Names that an assembler would treat specially are spelled in hex. */
export function labelOf(name: string): string {
  return /^[A-Za-z_][\w.$]*$/.test(name) ? name : `jit.${Buffer.from(name).toString("hex")}`;
}

/** A leading byte 1 only tells LLVM not to add the platform's prefix. */
function symbolName(global: Handle): string {
  const name = nameOf(global);
  if (!name.startsWith("\x01")) return name;
  return name.slice(process.platform === "darwin" && name[1] === "_" ? 2 : 1);
}

function linkageOf(global: Handle): Linkage {
  return linkages.decode(sys.LLVMGetLinkage(global));
}

function bindingOf(global: Handle): Member["binding"] {
  const linkage = linkageOf(global);
  if (linkage === "internal" || linkage === "private") return "local";
  return linkage === "external" ? "strong" : "weak";
}

/** The function or variable behind an alias. */
function underlying(global: Handle): Handle {
  let target = global;
  while (sys.LLVMIsAGlobalAlias(target)) target = sys.LLVMAliasGetAliasee(target);
  return target;
}

function signatureOf(global: Handle, shapes: ShapeReader): Signature | undefined {
  const fn = underlying(global);
  return sys.LLVMIsAFunction(fn) ? readSignature(shapes, sys.LLVMGlobalGetValueType(fn), fn) : undefined;
}

function isCallOf(user: Handle, fn: Handle): boolean {
  return Boolean(sys.LLVMIsACallInst(user) || sys.LLVMIsAInvokeInst(user)) && sys.LLVMGetCalledValue(user) === fn;
}

function isCalled(fn: Handle): boolean {
  const type = sys.LLVMGlobalGetValueType(fn);
  // `(...)` is how C declares a function whose parameters it does not know.
  if (sys.LLVMIsFunctionVarArg(type) && sys.LLVMCountParamTypes(type) === 0) return false;
  return usersOf(fn).some((user) => isCallOf(user, fn) && sys.LLVMGetCalledFunctionType(user) === type);
}

/** A new declaration like `global`, but never `dso_local`, which would assume that it lies within 2 GB. */
function redeclare(module: sys.LLVMModuleRef, global: Handle): Handle {
  const type = sys.LLVMGlobalGetValueType(global);
  if (!sys.LLVMIsAFunction(global)) {
    return sys.LLVMAddGlobalInAddressSpace(module, type, "", sys.LLVMGetPointerAddressSpace(sys.LLVMTypeOf(global)));
  }
  const declaration = sys.LLVMAddFunction(module, "", type);
  sys.LLVMSetFunctionCallConv(declaration, sys.LLVMGetFunctionCallConv(global));
  for (let slot = 0; slot < sys.LLVMCountParams(global) + 2; slot++) {
    writeAttributeSlot("function", declaration, slot, readAttributeSlot("function", global, slot));
  }
  return declaration;
}

/** Removes `llvm.global_ctors` or `llvm.global_dtors`, and gives its functions by rising priority. */
function takeHooks(module: sys.LLVMModuleRef, name: string): Handle[] {
  const list = sys.LLVMGetNamedGlobal(module, name);
  if (!list) return [];
  const initializer = sys.LLVMGetInitializer(list);
  const entries = (initializer ? nativeOperandsOf(initializer) : []).map(nativeOperandsOf);
  if (sys.LLVMGetFirstUse(list)) sys.LLVMReplaceAllUsesWith(list, sys.LLVMConstNull(sys.LLVMTypeOf(list)));
  sys.LLVMDeleteGlobal(list);
  const priority = ([value]: Handle[]): number =>
    sys.LLVMIsAConstantInt(value!) ? Number(sys.LLVMConstIntGetZExtValue(value!)) : 0;
  return entries
    .filter(([, fn]) => fn && sys.LLVMIsAGlobalValue(fn))
    .sort((a, b) => priority(a) - priority(b))
    .map(([, fn]) => fn!);
}

/** Without ORC's runtime library there is no thread-local storage, but a JIT's code runs on one thread. */
function flattenThreadLocals(module: sys.LLVMModuleRef, globals: readonly Handle[]): void {
  const threadLocals = globals.filter((global) => sys.LLVMIsThreadLocal(global));
  if (threadLocals.length === 0) return;
  const starter = globals.find((global) => THREAD_STARTERS.test(nameOf(global)) && sys.LLVMGetFirstUse(global));
  if (starter) {
    throw new UnsupportedError(
      `the JIT cannot give each thread its own @${nameOf(threadLocals[0]!)}, and the module starts threads with ` +
        `@${nameOf(starter)}. Emit an object file and link it instead.`,
    );
  }
  for (const fn of chain(sys.LLVMGetFirstFunction(module), sys.LLVMGetNextFunction)) {
    if (!nameOf(fn).startsWith("llvm.threadlocal.address")) continue;
    for (const call of usersOf(fn)) {
      sys.LLVMReplaceAllUsesWith(call, sys.LLVMGetOperand(call, 0));
      sys.LLVMInstructionEraseFromParent(call);
    }
  }
  for (const global of threadLocals) sys.LLVMSetThreadLocal(global, false);
}

/** Makes the module's uses of its own function go through a stub, so that they follow a replacement. */
function reroute(fn: Handle, stub: Handle): void {
  const users = usersOf(fn);
  const isRecursion = (user: Handle): boolean =>
    isCallOf(user, fn) && sys.LLVMGetBasicBlockParent(sys.LLVMGetInstructionParent(user)) === fn;
  const recursions = users.filter(isRecursion);
  const takesDeclaration = (user: Handle): unknown =>
    sys.LLVMIsAInstruction(user) ||
    sys.LLVMIsAGlobalVariable(user) ||
    sys.LLVMIsAConstantArray(user) ||
    sys.LLVMIsAConstantStruct(user);
  if (users.every(takesDeclaration)) {
    sys.LLVMReplaceAllUsesWith(fn, stub);
  } else {
    // An alias, a block's address or a distance between symbols needs the definition itself.
    for (const user of users.filter((candidate) => sys.LLVMIsAInstruction(candidate))) {
      nativeOperandsOf(user).forEach((operand, index) => operand === fn && sys.LLVMSetOperand(user, index, stub));
    }
  }
  for (const call of recursions) sys.LLVMSetOperand(call, sys.LLVMGetNumOperands(call) - 1, fn);
}

function setLinkage(global: Handle, linkage: Linkage): void {
  sys.LLVMSetVisibility(global, sys.LLVMVisibility.LLVMDefaultVisibility);
  sys.LLVMSetDLLStorageClass(global, sys.LLVMDLLStorageClass.LLVMDefaultStorageClass);
  sys.LLVMSetLinkage(global, linkages.encode(linkage));
}

function addTable(module: sys.LLVMModuleRef, label: string, entries: readonly Handle[]): void {
  const pointer = sys.LLVMPointerTypeInContext(sys.LLVMGetModuleContext(module), 0);
  const addresses = [...entries.map((entry) => sys.LLVMConstPointerCast(entry, pointer)), sys.LLVMConstNull(pointer)];
  const initializer = sys.LLVMConstArray2(pointer, addresses, addresses.length);
  const table = sys.LLVMAddGlobal(module, sys.LLVMTypeOf(initializer), label);
  sys.LLVMSetInitializer(table, initializer);
  sys.LLVMSetGlobalConstant(table, true);
}

/** Rewrites a verified module in place, and lists what it then defines and needs. */
export function prepare(module: sys.LLVMModuleRef, { id, isolated, hasVariable }: Preparation): Manifest {
  const ifunc = sys.LLVMGetFirstGlobalIFunc(module);
  if (ifunc) throw new UnsupportedError(`the JIT cannot link the ifunc @${nameOf(ifunc)}. Call its resolver instead.`);
  sys.LLVMStripModuleDebugInfo(module);
  const constructors = takeHooks(module, "llvm.global_ctors");
  const destructors = takeHooks(module, "llvm.global_dtors").reverse();
  const globals = globalsOf(module).filter((global) => !nameOf(global).startsWith("llvm."));
  flattenThreadLocals(module, globals);

  const shapes = new ShapeReader(sys.LLVMGetModuleDataLayout(module));
  const assembly = sizedString(sys.LLVMGetModuleInlineAsm, module);
  const imports: Import[] = [];
  const members = new Map<Handle, Member>();
  const replacements = new Map<Handle, Handle>();

  const isImport = (global: Handle): boolean => {
    if (sys.LLVMIsDeclaration(global) || linkageOf(global) === "available_externally") return true;
    const isState = sys.LLVMIsAGlobalVariable(global) && !sys.LLVMIsGlobalConstant(global);
    if (isolated || !isState || bindingOf(global) !== "weak") return false;
    return hasVariable(symbolName(global)) && !usersOf(global).some((user) => sys.LLVMIsAGlobalAlias(user));
  };

  const addImport = (global: Handle, name: string): void => {
    const signature = signatureOf(global, shapes);
    const isOptional = linkageOf(global) === "extern_weak";
    const label = PER_UNIT_SYMBOLS.includes(name) ? `jit.unit${id}.${name}` : labelOf(name);
    const size = signature ? 0 : shapes.read(sys.LLVMGlobalGetValueType(global)).size;
    const declaration = redeclare(module, global);
    replacements.set(global, declaration);
    sys.LLVMReplaceAllUsesWith(global, declaration);
    (sys.LLVMIsAFunction(global) ? sys.LLVMDeleteFunction : sys.LLVMDeleteGlobal)(global);
    setName(declaration, label);
    imports.push({
      name,
      label: nameOf(declaration),
      signature,
      size,
      isCalled: signature !== undefined && isCalled(declaration),
      isOptional,
    });
    if (isOptional) sys.LLVMSetLinkage(declaration, linkages.encode("extern_weak"));
  };

  const addDefinition = (global: Handle, name: string): void => {
    const binding = bindingOf(global);
    const signature = signatureOf(global, shapes);
    const object = underlying(global);
    const isConstant = Boolean(sys.LLVMIsAGlobalVariable(object)) && sys.LLVMIsGlobalConstant(object);
    const variable = signature ? undefined : { shape: shapes.read(sys.LLVMGlobalGetValueType(global)), isConstant };
    if (name !== "") members.set(global, { name, binding, signature, variable });
    const isShared = !isolated && binding !== "local" && name !== "";
    // Units whose variables refer to each other are linked as one, and there they go by name.
    if (isShared && variable) setName(global, labelOf(name));
    if (binding !== "local") setLinkage(global, isShared && variable ? "external" : "internal");
    if (!sys.LLVMIsAGlobalAlias(global)) sys.LLVMSetComdat(global, sys.NULL);
    if (!isShared || !sys.LLVMIsAFunction(global) || !sys.LLVMGetFirstUse(global)) return;
    const stub = redeclare(module, global);
    setName(stub, `jit.unit${id}.stub${imports.length}`);
    reroute(global, stub);
    if (sys.LLVMGetFirstUse(stub))
      imports.push({ name, label: nameOf(stub), signature, size: 0, isCalled: isCalled(stub), isOptional: false });
  };

  for (const global of globals) {
    const name = symbolName(global);
    if (!isImport(global)) addDefinition(global, name);
    else if (sys.LLVMGetFirstUse(global) && !definesLabel(assembly, name)) addImport(global, name);
  }

  const table = `jit.unit${id}.table`;
  const hooks = [...constructors, ...destructors].map((hook) => replacements.get(hook) ?? hook);
  addTable(module, table, [...members.keys(), ...hooks]);
  return {
    table,
    members: [...members.values()],
    imports,
    constructorCount: constructors.length,
    destructorCount: destructors.length,
  };
}

function definesLabel(assembly: string, name: string): boolean {
  return assembly.includes(`${name}:`) && assembly.split(/[\s;]/).some((word) => word.startsWith(`${name}:`));
}
