import * as llvm from "@llvm-ts/llvm-core";
import { expect } from "vitest";
import { compare, type CompareOptions } from "../src/index.js";

/** The function @f of some text, in a context of its own. */
export function parse(source: string) {
  return new llvm.Context().parseModule(source).functions.require("f");
}

/** Compares @f with a version in which some text is replaced. */
export function check(source: string, from: string | RegExp = "", to = "", options?: CompareOptions) {
  if (from) expect(source.replace(from, to)).not.toBe(source);
  return compare(parse(source), parse(source.replace(from, to)), options);
}

export const same = { verdict: "same" };
export const different = (text: RegExp) => ({ verdict: "different", difference: expect.stringMatching(text) });
export const notChecked = (text: RegExp) => ({ verdict: "not-checked", reason: expect.stringMatching(text) });

/** Adds one to each of `n` integers: four at a time where the arrays are far enough apart, and then one at a time. */
export const VECTOR_LOOP = `define void @f(ptr noundef %out, ptr noundef %in, i64 noundef %n) {
entry:
  %to = ptrtoint ptr %out to i64
  %from = ptrtoint ptr %in to i64
  %gap = sub i64 %to, %from
  %near = icmp ult i64 %gap, 64
  %whole = and i64 %n, -16
  %few = icmp slt i64 %n, 16
  %scalar = or i1 %near, %few
  br i1 %scalar, label %rest, label %vector
vector:
  %v = phi i64 [ 0, %entry ], [ %v.next, %vector ]
  %vp = getelementptr inbounds i32, ptr %in, i64 %v
  %vx = load <16 x i32>, ptr %vp, align 4
  %vy = add <16 x i32> %vx, splat (i32 1)
  %vq = getelementptr inbounds i32, ptr %out, i64 %v
  store <16 x i32> %vy, ptr %vq, align 4
  %v.next = add i64 %v, 16
  %v.more = icmp slt i64 %v.next, %whole
  br i1 %v.more, label %vector, label %rest
rest:
  %i = phi i64 [ 0, %entry ], [ %whole, %vector ], [ %i.next, %body ]
  %more = icmp slt i64 %i, %n
  br i1 %more, label %body, label %done
body:
  %p = getelementptr inbounds i32, ptr %in, i64 %i
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  %q = getelementptr inbounds i32, ptr %out, i64 %i
  store i32 %y, ptr %q
  %i.next = add i64 %i, 1
  br label %rest
done:
  ret void
}`;

/** The same with no vectors. */
export const SCALAR_LOOP = VECTOR_LOOP.replace(/entry:.*rest:/s, "entry: br label %rest\nrest:").replace(
  "[ %whole, %vector ], ",
  "",
);
