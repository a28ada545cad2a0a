// Terms for the values of a sandbox, now or at an earlier moment.
import type { Type } from "@llvm-ts/llvm-core";
import { type FieldName, fieldValue, type FieldValues, type Opcode, type Spec } from "@llvm-ts/llvm-core/internal";
import type { Editor } from "../../ir/value.js";
import { FUNCTION, type Ingredient, INSTRUCTION, PLAIN } from "../../graph/node.js";
import type { GlobalValue } from "../../ir/globals.js";
import type { Value } from "../../ir/value.js";
import { memoOf } from "../memory/memo.js";
import type { Moment } from "./past.js";
import { type Probe, probeOf, typeText } from "./probe.js";
import type { GlobalFacts, Term } from "./term.js";
import type { NodeId } from "../../graph/ids.js";

const literals = new WeakMap<Value, string | undefined>();

function literalOf(constant: Value): string | undefined {
  if (!literals.has(constant)) {
    const { type } = constant;
    // An aggregate could name structs that the probe does not define, and no price depends on its members.
    const text = type.isAggregate()
      ? "zeroinitializer"
      : constant.isConstant
        ? constant.llvm?.toString().slice(typeText(type).length + 1)
        : undefined;
    literals.set(constant, type.kind === "metadata" ? "!{}" : text?.includes("%") ? undefined : text);
  }
  return literals.get(constant);
}

/** The global may be one that was erased since the moment in question. */
function factsOf(global: GlobalValue): GlobalFacts {
  const { editor, id, isAlive } = global;
  const name = editor.mirror.nameOf(id);
  const isInternal = isAlive && (global.linkage === "internal" || global.linkage === "private");
  return {
    name: !isInternal && /^(llvm\..*|[a-z][a-z0-9]{2,9})$/.test(name) ? name : "",
    // The C API cannot read `dso_local`, which a compiler gives to most definitions.
    isLocal: isAlive && (!global.isDeclaration || global.visibility !== "default"),
    valueType: editor.mirror.valueTypeOf(id),
  };
}

class NodeTerm implements Term {
  readonly type: Type;
  readonly opcode: Opcode | undefined;

  constructor(
    readonly editor: Editor,
    readonly moment: Moment,
    readonly identity: NodeId,
  ) {
    this.type = editor.mirror.typeOf(identity);
    this.opcode = editor.graph.kind[identity] === INSTRUCTION ? editor.graph.opcodeOf(identity) : undefined;
  }

  get literal(): string | undefined {
    return this.editor.graph.kind[this.identity] === PLAIN ? literalOf(this.editor.shadow(this.identity)) : undefined;
  }

  get global(): GlobalFacts | undefined {
    if (this.editor.graph.kind[this.identity]! < FUNCTION) return undefined;
    const global = this.editor.shadow<GlobalValue>(this.identity);
    if (!global.isAlive) return factsOf(global);
    // A function gains or loses its body without being rewritten itself.
    const known = memoOf(global).table<GlobalFacts>(global.isDeclaration ? "declaration" : "definition");
    return known.get(global) ?? known.set(global, factsOf(global)).get(global);
  }

  get isInEntryBlock(): boolean {
    const { first, parent } = this.editor.graph;
    const block = this.moment.parentOf(this.identity);
    return first[parent[block]!] === block;
  }

  operands(): Term[] {
    return this.moment.operandsOf(this.identity).map((node) => termOf(this.editor, this.moment, node));
  }

  field<N extends FieldName>(name: N): FieldValues[N] {
    const former = this.moment.fields.get(this.identity);
    return former ? fieldValue(former, name) : this.editor.mirror.field(this.identity, name);
  }

  soleUser(): Term | undefined {
    const user = this.moment.soleUserOf(this.identity);
    if (user === 0) return undefined;
    const users = partsOf(this.editor, this.moment, user);
    if (users.length === 1) return users[0];
    const holders = users.filter((part) => part.operands().some(({ identity }) => identity === this.identity));
    return holders.length === 1 ? holders[0] : undefined;
  }
}

/** One of the instructions that a composite stands for. */
class StepTerm implements Term {
  readonly type: Type;
  readonly opcode: Opcode;
  /** The last step is the composite's value. */
  readonly identity: unknown;

  constructor(
    readonly whole: NodeTerm,
    readonly recipe: readonly Spec<Ingredient>[],
    readonly step: number,
  ) {
    ({ type: this.type, opcode: this.opcode } = recipe[step]!);
    this.identity = step === recipe.length - 1 ? whole.identity : `${whole.identity}.${step}`;
  }

  operands(): Term[] {
    const { editor, moment, identity } = this.whole;
    const given = moment.operandsOf(identity);
    return this.recipe[this.step]!.operands.map((part) =>
      "step" in part
        ? new StepTerm(this.whole, this.recipe, part.step)
        : termOf(editor, moment, "operand" in part ? given[part.operand]! : part.constant),
    );
  }

  field<N extends FieldName>(name: N): FieldValues[N] {
    return fieldValue(this.recipe[this.step]!.fields, name);
  }

  soleUser(): Term | undefined {
    const { whole, recipe, step } = this;
    if (step === recipe.length - 1) return whole.soleUser();
    const users = [...recipe.keys()].filter((other) =>
      recipe[other]!.operands.some((part) => "step" in part && part.step === step),
    );
    return users.length === 1 ? new StepTerm(whole, recipe, users[0]!) : undefined;
  }
}

export function termOf(editor: Editor, moment: Moment, node: NodeId): Term {
  const whole = new NodeTerm(editor, moment, node);
  const recipe = whole.opcode === "unknown" ? editor.graph.composites.get(node)?.recipe : undefined;
  return recipe ? new StepTerm(whole, recipe, recipe.length - 1) : whole;
}

function partsOf(editor: Editor, moment: Moment, node: NodeId): Term[] {
  const term = termOf(editor, moment, node);
  return term instanceof StepTerm ? term.recipe.map((_, step) => new StepTerm(term.whole, term.recipe, step)) : [term];
}

/** The probes whose prices add up to an instruction's, and the function whose CPU sets them. */
export interface Quote {
  readonly fn: NodeId;
  readonly probes: readonly Probe[];
}

export function quoteOf(editor: Editor, moment: Moment, node: NodeId): Quote {
  return { fn: editor.graph.functionOf(node), probes: partsOf(editor, moment, node).map(probeOf) };
}
