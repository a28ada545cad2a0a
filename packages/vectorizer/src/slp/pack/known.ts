// Remembers which vectors already hold which scalars, so that nothing is built twice.
import * as sbx from "@llvm-ts/sandbox-ir";
import { type Lanes, widthOf } from "./lanes.js";

/** Wherever both are available, this lane of `vector` can stand for `scalar`. */
export interface Fact {
  readonly scalar: sbx.Value;
  readonly vector: sbx.Value;
  readonly lane: number;
}

/** A scalar that a whole block uses ends up in many vectors. Looking at the latest keeps the search linear. */
const RECENT = 12;

/** Facts in the order in which they were learnt, so that they can be rolled back along with the IR. */
export class KnownVectors {
  readonly #log: Fact[] = [];
  readonly #byScalar = new Map<sbx.Value, Fact[]>();

  /** A mark for `forgetSince`. */
  get size(): number {
    return this.#log.length;
  }

  /** Records that `vector` holds these lanes. */
  learn(vector: sbx.Value, lanes: Lanes): void {
    lanes.forEach((scalar, lane) => {
      if (scalar && !scalar.isConstant) this.add({ scalar, vector, lane });
    });
  }

  add(fact: Fact): void {
    this.#log.push(fact);
    const facts = this.#byScalar.get(fact.scalar);
    if (facts) facts.push(fact);
    else this.#byScalar.set(fact.scalar, [fact]);
  }

  /** Drops and returns what was learnt since the mark. */
  forgetSince(mark: number): Fact[] {
    const facts = this.#log.splice(mark);
    for (const { scalar } of facts) this.#byScalar.get(scalar)!.pop();
    return facts;
  }

  /** The places that hold a scalar, oldest first. */
  about(scalar: sbx.Value): Fact[] {
    const facts =
      this.#byScalar
        .get(scalar)
        ?.slice(-RECENT)
        .filter(({ vector }) => vector.isAlive) ?? [];
    if (scalar instanceof sbx.ExtractElementInst) {
      const vector = scalar.operands.get(0);
      const index = scalar.operands.get(1);
      if (index instanceof sbx.ConstantInt && !vector.type.isScalable() && index.unsignedValue < widthOf(vector)) {
        facts.unshift({ scalar, vector, lane: Number(index.unsignedValue) });
      }
    }
    return facts;
  }
}
