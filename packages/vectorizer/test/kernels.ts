// Small functions of IR for the tests, written a lane at a time.
import * as llvm from "@llvm-ts/llvm-core";
import { type Options, vectorizeModule } from "../src/index.js";

export const HEADER = `target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
declare void @opaque()
attributes #0 = { "target-cpu"="haswell" }
`;

/** The lines once for each lane, with # as its number. */
export function each(count: number, lines: string | ((lane: number) => string)) {
  return Array.from({ length: count }, (_, lane) =>
    (typeof lines === "string" ? lines : lines(lane)).replaceAll("#", `${lane}`),
  ).join("\n");
}

export const load = (name: string, type: string, index: number | string = "#") =>
  `%${name}p# = getelementptr ${type}, ptr %${name}, i64 ${index}\n%${name}# = load ${type}, ptr %${name}p#\n`;
export const store = (type: string, value = "%r#", how = "store") =>
  `\n%dp# = getelementptr ${type}, ptr %d, i64 #\n${how} ${type} ${value}, ptr %dp#\n`;
export const kernel = (body: string, { returns = "void", d = "noalias" } = {}) =>
  `${HEADER}define ${returns} @f(ptr ${d} %d, ptr %a, ptr %b, float %s, i64 %n) #0 {\nentry:\n${body}\n${returns === "void" ? "ret void" : ""}\n}\n`;

export function vectorize(source: string, options?: Options) {
  using context = new llvm.Context();
  const module = context.parseModule(source);
  const [result] = vectorizeModule(module, options);
  module.verify();
  return { ...result!, text: module.toString() };
}

export const binary = (count: number, type: string, operation: string | ((lane: number) => string)) =>
  kernel(
    each(
      count,
      (lane) =>
        `${load("a", type)}${load("b", type)}${typeof operation === "string" ? operation : operation(lane)}${store(type)}`,
    ),
  );
