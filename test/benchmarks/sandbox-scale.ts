// Checks that the sandbox's memory and its time per operation hold at ten times the size.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { corpusPath } from "../support/index.js";
import { cpuTime } from "./cpu-time.js";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc") as () => void;

function show(what: string, value: number, unit: string, target: number): void {
  console.log(
    `${what}: ${value.toFixed(unit === "x" ? 2 : 1)}${unit} (target ${target}: ${value <= target ? "met" : "MISSED"})`,
  );
}

/** Bytes in use. The resident set also sees LLVM's own memory, but keeps what was freed. */
function memory(): { script: number; resident: number } {
  // Array buffers are swept after the collection that finds them dead.
  collect();
  collect();
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  return { script: heapUsed + arrayBuffers, resident: rss };
}

function attempt(sandbox: sbx.Sandbox, inst: sbx.BinaryOperator, keep: boolean = false): sbx.BinaryOperator {
  const checkpoint = sandbox.checkpoint();
  const swapped = sbx.Builder.before(inst).binary(inst.opcode, inst.rhs, inst.lhs);
  inst.replaceAllUsesWith(swapped);
  inst.erase();
  if (keep) checkpoint.accept();
  else checkpoint.revert();
  return keep ? swapped : inst;
}

function binaryOperators(sandbox: sbx.Sandbox): sbx.BinaryOperator[] {
  return sandbox.functions
    .toArray()
    .flatMap((fn) => fn.instructions.filter((inst) => inst instanceof sbx.BinaryOperator));
}

function checkMemory(): void {
  using context = new llvm.Context();
  const module = context.readModule(corpusPath("stb.ll"));
  const empty = memory();
  using sandbox = new sbx.Sandbox(module);
  let instructions = 0;
  for (const fn of sandbox.functions) {
    for (const inst of fn.instructions) {
      instructions++;
      inst.operands.map((operand) => operand.type);
    }
  }
  show(
    "the shadow, with an object for every value",
    (memory().script - empty.script) / instructions,
    " bytes an instruction",
    400,
  );

  const growth = (what: string, count: number, work: (index: number) => void): void => {
    for (let index = 0; index < count / 10; index++) work(index);
    const before = memory();
    for (let index = 0; index < count; index++) work(index);
    const after = memory();
    show(
      `growth over ${count.toLocaleString("en")} ${what}`,
      Math.max(after.script - before.script, after.resident - before.resident, 0) / 2 ** 20,
      " MB",
      20,
    );
  };
  const sites = binaryOperators(sandbox);
  growth("reverted attempts", 10_000_000, (index) => attempt(sandbox, sites[index % sites.length]!));
  const previewed = sites.filter((inst) => inst.function.instructions.length <= 200);
  growth("previews", 10_000, (index) => {
    const inst = previewed[index % previewed.length]!;
    using _ = sandbox.checkpoint();
    inst.swapOperands();
    inst.function.preview().dispose();
  });
}

/** Functions that each hold one chain of additions, all of which use the argument. */
function chains(functions: number, length: number): string {
  const body = Array.from({ length }, (_, index) => `%${index + 3} = add i32 %${index === 0 ? 1 : index + 2}, %0`).join(
    "\n",
  );
  return Array.from(
    { length: functions },
    (_, index) => `define i32 @f${index}(i32, i32) {\n${body}\nret i32 %${length + 2}\n}`,
  ).join("\n");
}

/** Sets up on a module, and gives the work to time, which returns how many operations it did. */
type Workload = (sandbox: sbx.Sandbox, size: number) => () => number;

function nanosecondsEach(source: string, size: number, workload: Workload): number {
  using context = new llvm.Context();
  const work = workload(new sbx.Sandbox(context.parseModule(source)), size);
  let best = Infinity;
  for (let run = 0; run < 6; run++) {
    let operations = 0;
    const time = cpuTime(() => (operations = work()));
    best = Math.min(best, time / operations);
  }
  return best;
}

function compare(
  what: string,
  size: number,
  source: (size: number) => string,
  workloads: Record<string, Workload>,
): void {
  const [small, large] = [source(size / 10), source(size)];
  for (const [name, workload] of Object.entries(workloads)) {
    const [usual, scaled] = [nanosecondsEach(small, size / 10, workload), nanosecondsEach(large, size, workload)];
    show(`${what}, ${name} (${usual.toFixed(0)} ns, then ${scaled.toFixed(0)} ns)`, scaled / usual, "x", 2);
  }
}

const swapAll =
  (keep: boolean): Workload =>
  (sandbox) => {
    let sites = binaryOperators(sandbox);
    return () => (sites = sites.map((inst) => attempt(sandbox, inst, keep))).length;
  };

const mirror: Workload = (first, size) => {
  let sandbox = first;
  return () => {
    sandbox.dispose();
    sandbox = new sbx.Sandbox(first.module.llvm);
    sandbox.functions.map((fn) => fn.entryBlock);
    return size;
  };
};

const insertAndCompare: Workload = (sandbox, size) => {
  const middle = binaryOperators(sandbox)[size / 2]!;
  return () => {
    using _ = sandbox.checkpoint();
    const builder = sbx.Builder.before(middle);
    for (let index = 0; index < size; index++) {
      if (!builder.add(middle.lhs, middle.rhs).comesBefore(middle)) throw new Error("the order is wrong.");
    }
    return size;
  };
};

const replaceAll: Workload = (sandbox) => {
  const [used, other] = sandbox.functions.require("f0").params;
  return () => {
    using _ = sandbox.checkpoint();
    used!.replaceAllUsesWith(other!);
    return other!.useCount;
  };
};

const nest: Workload = (sandbox, depth) => {
  const inst = binaryOperators(sandbox)[0]!;
  return () => {
    const checkpoints = Array.from({ length: depth }, () => {
      const checkpoint = sandbox.checkpoint();
      inst.swapOperands();
      return checkpoint;
    });
    for (const checkpoint of checkpoints.slice(1).reverse()) checkpoint.accept();
    checkpoints[0]!.revert();
    return depth;
  };
};

/** A switch whose every case leads to one block, by way of its own. */
function fan(size: number): string {
  const each = (line: (index: number) => string): string =>
    Array.from({ length: size }, (_, index) => line(index)).join("\n");
  return `define i32 @f0(i32 %a) { switch i32 %a, label %exit [${each((index) => `i32 ${index}, label %b${index}`)}]
    ${each((index) => `b${index}: br label %exit`)}  exit: ret i32 0 }`;
}

const growPhi: Workload = (sandbox) => {
  const fn = sandbox.functions.require("f0");
  const [value, exit] = [fn.params.get(0), fn.blocks.at(-1)!];
  const blocks = exit.predecessors.toArray();
  return () => {
    using _ = sandbox.checkpoint();
    const phi = sbx.Builder.before(exit.terminator!).phi(value.type, []);
    for (const block of blocks) phi.addIncoming(value, block);
    return blocks.length;
  };
};

const growSwitch: Workload = (sandbox, size) => {
  const inst = sandbox.functions.require("f0").entryBlock!.terminator as sbx.SwitchInst;
  return () => {
    using _ = sandbox.checkpoint();
    for (let index = 0; index < size; index++) inst.addCase(size + index, inst.defaultDest);
    return size;
  };
};

const acceptCalls: Workload = (sandbox) => {
  const sites = binaryOperators(sandbox);
  return () => {
    for (const inst of sites)
      sandbox.transaction(() => (sbx.Builder.before(inst).intrinsic("llvm.smax", [inst.lhs, inst.rhs]), true));
    return sites.length;
  };
};

const diffAll: Workload = (sandbox, size) => {
  const checkpoint = sandbox.checkpoint();
  for (const inst of binaryOperators(sandbox)) inst.swapOperands();
  return () => (checkpoint.diff(), size);
};

const countThrough =
  (layer: "core" | "sandbox"): Workload =>
  (sandbox) => {
    const fn = (layer === "core" ? sandbox.module.llvm : sandbox).functions.require("f0");
    return () => {
      for (let index = 0; index < fn.instructions.length; index++) fn.instructions.get(index);
      return fn.instructions.length;
    };
  };

const passesOnEach: Workload = (sandbox, size) => {
  const { functions } = sandbox.module.llvm;
  sandbox.dispose();
  return () => {
    for (const fn of functions) fn.runPasses("instcombine");
    return size;
  };
};

/** Everything that walks a function, on a chain of instructions that is also a chain of blocks. */
function checkDepth(length: number): void {
  using context = new llvm.Context();
  using sandbox = new sbx.Sandbox(context.parseModule(chains(1, length)));
  const fn = sandbox.functions.require("f0");
  const checkpoint = sandbox.checkpoint();
  for (const inst of fn.instructions.reversed()) inst.parent.splitBefore(inst);
  fn.verify();
  fn.dump();
  sandbox.apply(checkpoint.stash());
  sandbox.transaction(() => (fn.erase(), true));
  console.log(
    `a chain of ${length.toLocaleString("en")} instructions and blocks: split, verified, dumped, stashed, accepted and erased`,
  );
}

checkMemory();
const edits = { mirror, attempt: swapAll(false), commit: swapAll(true) };
compare("a module of 400,000 instructions", 400_000, (size) => chains(size / 200, 200), edits);
compare("a block of 100,000, on a value with as many uses", 100_000, (size) => chains(1, size), {
  ...edits,
  "insert at one place and comesBefore": insertAndCompare,
  "replace a use": replaceAll,
});
compare("10,000 nested checkpoints", 10_000, () => chains(1, 10), { "open, edit and close": nest });
compare("a fan of 30,000 blocks", 30_000, fan, { addIncoming: growPhi, addCase: growSwitch });
compare("a function of 10,000", 10_000, (size) => chains(1, size), {
  "accept a new call": acceptCalls,
  "diff with every line changed": diffAll,
  "a counted loop in llvm-core": countThrough("core"),
  "a counted loop in the sandbox": countThrough("sandbox"),
});
compare("800 functions", 800, (size) => chains(size, 2), { "passes on each": passesOnEach });
checkDepth(100_000);
