// From the constants of another module to nodes. Each global that they name is looked up by the caller.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { Editor } from "../edit/editor.js";
import type { NodeId } from "../graph/ids.js";
import { ALIVE, CONSTANT, MIRRORED, PLAIN, USERS_MIRRORED } from "../graph/node.js";

type Handle = sys.LLVMValueRef;

/** For each context, a module of variables that stand for globals in the templates of constants. */
const templateModules = new WeakMap<core.ContextState, core.ModuleState>();

export class ConstantAdopter {
  /** The node of each value of the other module that has one so far. */
  readonly nodes: Map<Handle, NodeId> = new Map();
  readonly #templates: Map<Handle, Handle> = new Map();
  /** For a node that says more than the C API can make again, what it makes. */
  readonly #remade: Map<NodeId, Handle> = new Map();
  #standIns: number = 0;

  /** `simplified` is as a snapshot has it. */
  constructor(
    private readonly editor: Editor,
    private readonly globalOf: (global: Handle) => NodeId,
    private readonly simplified: ReadonlyMap<Handle, NodeId> = new Map(),
  ) {}

  /** The node of a value; 0 for an instruction or a block that has none yet. */
  nodeOf(value: Handle): NodeId {
    let node = this.nodes.get(value);
    if (node !== undefined) return node;
    node = this.editor.graph.byHandle.get(value) || this.#adopt(value);
    if (node !== 0) this.nodes.set(value, node);
    return node;
  }

  #adopt(value: Handle): NodeId {
    const { mirror, graph } = this.editor;
    if (!sys.LLVMIsConstant(value)) {
      if (sys.LLVMIsAInstruction(value) || sys.LLVMValueIsBasicBlock(value)) return 0;
      const isMetadata = sys.LLVMGetTypeKind(sys.LLVMTypeOf(value)) === sys.LLVMTypeKind.LLVMMetadataTypeKind;
      const wrapped = isMetadata && sys.LLVMIsAValueAsMetadata(value) && core.nodeOperands(value)[0]!;
      if (
        isMetadata &&
        ((wrapped && !sys.LLVMIsConstant(wrapped)) ||
          core.namesGlobal(mirror.module.state, sys.LLVMValueAsMetadata(value)))
      )
        throw new llvm.UnsupportedError("a sandbox cannot take in metadata that wraps a value as an operand.");
      return mirror.nodeOf(value);
    }
    if (sys.LLVMIsAGlobalValue(value)) return this.globalOf(value);
    const operands = core.constantOperands(value).map((operand) => this.nodeOf(operand));
    if (operands.every((operand) => graph.kind[operand] === PLAIN)) return mirror.nodeOf(value);
    const handles = operands.map((operand) => this.#plainest(operand));
    if (handles.every(Boolean)) {
      const remade = core.constantMaker(mirror.module.state, value)(handles);
      if (sys.LLVMIsAGlobalValue(remade))
        throw new llvm.UnsupportedError("LLVM's C API cannot make a no_cfi or a dso_local_equivalent constant again.");
      const node = this.simplified.get(remade) || mirror.nodeOf(remade);
      this.#remade.set(node, remade);
      // A pending replacement may have given that node other operands.
      const isSame = graph.slotValues(node).every((operand, index) => operand === operands[index]);
      if (isSame && graph.is(node, ALIVE)) return node;
    }
    return this.#create(value, operands);
  }

  #plainest(node: NodeId): Handle {
    return this.#remade.get(node) ?? this.editor.graph.handleOf(node);
  }

  /** A constant that LLVM cannot have until the accept, since it holds a new global. */
  #create(value: Handle, operands: readonly NodeId[]): NodeId {
    const { graph, journal, module } = this.editor;
    const template = this.#templateModule().wrap<llvm.Constant>(this.#template(value));
    journal.reserve(1);
    const node = graph.addUser(CONSTANT, MIRRORED | USERS_MIRRORED, operands.length);
    graph.setType(node, module.state.type(sys.LLVMTypeOf(value)));
    graph.setPending(node, { template });
    graph.fillAll(node, operands);
    journal.create(node, 0, 0);
    return node;
  }

  #templateModule(): core.ModuleState {
    const { state } = this.editor.module;
    if (!templateModules.has(state))
      templateModules.set(
        state,
        state.context.adopt(sys.LLVMModuleCreateWithNameInContext("templates", state.handle)).moduleState,
      );
    return templateModules.get(state)!;
  }

  /** The same constant over stand-ins for its globals. It recurses no deeper than constants may nest. */
  #template(value: Handle): Handle {
    const { state } = this.editor.module;
    if (this.editor.graph.kind[this.nodes.get(value) ?? 0] === PLAIN) return value;
    if (sys.LLVMIsABlockAddress(value))
      throw new llvm.UnsupportedError("a sandbox cannot take the address of a block that is not accepted yet.");
    let template = this.#templates.get(value);
    if (template) return template;
    if (sys.LLVMIsAGlobalValue(value)) {
      const { handle } = this.#templateModule();
      const space = sys.LLVMGetPointerAddressSpace(sys.LLVMTypeOf(value));
      const name = `global.${space}.${this.#standIns++}`;
      template =
        sys.LLVMGetNamedGlobal(handle, name) ||
        sys.LLVMAddGlobalInAddressSpace(handle, state.types.i8.raw, name, space);
    } else {
      template = core.constantMaker(state, value)(core.constantOperands(value).map((each) => this.#template(each)));
    }
    this.#templates.set(value, template);
    return template;
  }
}
