// Terminators.
import * as llvm from "@llvm-ts/llvm-core";
import { slotOf } from "../memory/block.js";
import { undefinedBehavior, unsupported } from "../values/stop.js";
import { type Scalar, wrap } from "../values/value.js";
import { translateCall } from "./calls.js";
import { type Edge, type Jump, RESULT, type Scope, ZERO } from "./code.js";

export function translateJump(scope: Scope, inst: llvm.Instruction): Jump {
  const edgeTo = (block: llvm.BasicBlock): Edge => scope.edge(inst.parent, block);
  if (inst instanceof llvm.ReturnInst) {
    const value = inst.value ? scope.registerOf(inst.value) : ZERO;
    return (registers) => void (registers[RESULT] = registers[value]!);
  }
  if (inst instanceof llvm.BranchInst) {
    const [yes, no] = inst.successors.map(edgeTo);
    if (!inst.condition) return () => yes;
    const register = scope.registerOf(inst.condition);
    return (registers, run) => {
      const condition = registers[register] as Scalar;
      return (typeof condition === "object" ? run.fork(condition, 2) : condition) ? yes : no;
    };
  }
  if (inst instanceof llvm.SwitchInst) {
    const register = scope.registerOf(inst.condition);
    const { bits } = scope.formOf(inst.condition);
    const edges = new Map([...new Set(inst.successors)].map((block) => [block, edgeTo(block)]));
    const cases = new Map(
      inst.cases.map(({ value, destination }) => [wrap(bits, value.value), edges.get(destination)!]),
    );
    const [ways, otherwise] = [[...edges.values()], edges.get(inst.defaultDest)!];
    const values = [...cases.keys()];
    return (registers, run) => {
      const condition = registers[register] as Scalar;
      run.comparisons?.set(inst, [condition, ...values]);
      return typeof condition === "object"
        ? ways[run.fork(condition, ways.length)]
        : (cases.get(condition) ?? otherwise);
    };
  }
  if (inst instanceof llvm.IndirectBrInst) {
    const register = scope.registerOf(inst.address);
    const edges = new Map<unknown, Edge>(inst.successors.map((block) => [block, edgeTo(block)]));
    return (registers) => {
      const address = registers[register];
      const edge = typeof address === "number" && edges.get(scope.globals.targetAt(slotOf(address)));
      if (!edge) throw undefinedBehavior("a jump to an address that is not among its destinations");
      return edge;
    };
  }
  if (inst instanceof llvm.InvokeInst) {
    // No stub throws, so nothing unwinds.
    const [call, edge] = [translateCall(scope, inst), edgeTo(inst.normalDest)];
    return (registers, run) => (call(registers, run), edge);
  }
  if (inst instanceof llvm.UnreachableInst) throw undefinedBehavior("reaching unreachable");
  throw unsupported(inst instanceof llvm.CallBrInst ? "inline assembly" : `the instruction ${inst.opcode}`);
}
