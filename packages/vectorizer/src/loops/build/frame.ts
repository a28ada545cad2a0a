// One loop of the vector code: its phis, and the way of its values out of it.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { Bundle, type Form, type Site, type Slot } from "./bundle.js";
import type { Mask } from "./masks.js";

/** Edges are named by their branches, since a guard can still split the block that a branch ends. */
export class Frame {
  /** The lanes that run the current iteration. */
  active: Mask;
  /** The branch back to the header. */
  latch!: sbx.BranchInst;
  /** The branch around the loop, for when no lane enters it. */
  bypass: sbx.BranchInst | undefined;
  /** Just after the loop. */
  after!: Site;
  /** The number of the iteration, in an inner loop. */
  counter: Bundle | undefined;

  /** `later` puts work off until the whole loop stands. */
  constructor(
    readonly entry: sbx.BranchInst,
    readonly header: sbx.BasicBlock,
    readonly top: Site,
    readonly later: (work: () => void) => void,
  ) {}

  /** A phi of the header. */
  phi(type: llvm.Type, start: () => sbx.Value, next: (phi: sbx.Value) => sbx.Value): sbx.Value {
    const phi = sbx.Builder.before(this.header.instructions.get(0)).phi(type);
    this.later(() => {
      phi.addIncoming(start(), this.entry.parent);
      phi.addIncoming(next(phi), this.latch.parent);
    });
    return phi;
  }

  /** A phi for each scalar or vector that is asked for. */
  carry(form: Form, start: Bundle, next: () => Bundle): Bundle {
    const bundle: Bundle = new Bundle(this.top, start.type, form, (slot: Slot) =>
      this.phi(
        bundle.typeAt(slot),
        () => start.at(slot),
        () => next().at(slot),
      ),
    );
    return bundle;
  }

  /** What a bundle held in the last iteration. */
  leave(inside: Bundle): Bundle {
    const join = this.latch.successors.get(1);
    return new Bundle(this.after, inside.type, inside.form === "shared" ? "shared" : "parts", (slot) => {
      const value = inside.at(slot);
      const phi = sbx.Builder.before(join.instructions.get(0)).phi(value.type, [[value, this.latch.parent]]);
      if (this.bypass) phi.addIncoming(llvm.PoisonValue.get(value.type), this.bypass.parent);
      return phi;
    });
  }
}
