// What a debug record is made of, over any way to name a value.
import type { DIExpression, DILabel, DILocalVariable, DILocation, MDNode } from "@llvm-ts/llvm-core";

/** A note between two instructions that tells a debugger where a source variable or a label is. */
export type DebugRecordOf<V> =
  | {
      readonly kind: "label";
      readonly location: DILocation;
      /** Undefined where LLVM does not tell: from LLVM 22 on, in code that was compiled without optimization. */
      readonly label: DILabel | undefined;
    }
  | {
      readonly kind: "declare" | "value";
      readonly location: DILocation;
      readonly variable: DILocalVariable;
      readonly expression: DIExpression;
      /** What the expression starts from: mostly one value, which is poison once it was optimized out. */
      readonly values: readonly V[];
    }
  | {
      readonly kind: "assign";
      readonly location: DILocation;
      readonly variable: DILocalVariable;
      readonly expression: DIExpression;
      readonly values: readonly V[];
      /** The `!DIAssignID` that the store or the `alloca` of this assignment has too. */
      readonly id: MDNode;
      /** With its expression, where the variable is in memory. */
      readonly address: V;
      readonly addressExpression: DIExpression;
    };
