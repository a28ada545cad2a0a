"""Times llvmlite on the workloads of core.ts, and prints nanoseconds per instruction as JSON.

Usage: python llvmlite.py FILE.ll COUNT
"""
import json
import sys
import time

sys.path.pop(0)  # This file's name would hide the package.
from llvmlite import binding, ir

module = binding.parse_assembly(open(sys.argv[1]).read())
count = int(sys.argv[2])


def visit():
    instructions = defined_by_instruction = 0
    for function in module.functions:
        for block in function.blocks:
            for instruction in block.instructions:
                instructions += 1
                for operand in instruction.operands:
                    defined_by_instruction += operand.value_kind == binding.ValueKind.instruction
    return instructions


def build():
    i32 = ir.IntType(32)
    made = ir.Module()
    function = ir.Function(made, ir.FunctionType(i32, [i32, i32]), "f")
    builder = ir.IRBuilder(function.append_basic_block())
    total, other = function.args
    for _ in range(count):
        total = builder.add(total, other)
    builder.ret(total)
    binding.parse_assembly(str(made))
    return count


def fastest(work):
    best = float("inf")
    for _ in range(5):
        start = time.perf_counter_ns()
        units = work()
        best = min(best, (time.perf_counter_ns() - start) / units)
    return best


print(json.dumps({"visit": fastest(visit), "build": fastest(build)}))
