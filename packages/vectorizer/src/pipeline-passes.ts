// LLVM's `default<O2>` and `default<O3>`, cut at the two vectorizers. The C API can neither print a pipeline nor hook
// into one, so the part that follows simplification is spelled out here.
import * as llvm from "@llvm-ts/llvm-core";

/** The pipelines between which the vectorizers run. */
export interface Stages {
  /** Takes a front end's IR up to the loop vectorizer. */
  simplify: string;
  /** The function passes between the loop vectorizer and the straight-line one. */
  between: string;
  finish: string;
}

/** Each LLVM adds passes and options, so ask the loaded one whether it has them. */
function supported(context: llvm.Context, pipeline: string): boolean {
  using empty = context.createModule("probe");
  try {
    empty.runPasses(pipeline);
    return true;
  } catch (error) {
    if (error instanceof llvm.PipelineError) return false;
    throw error;
  }
}

const known = new Map<string, boolean>();

/** The stages for a module, on the loaded LLVM. */
export function stagesFor(module: llvm.Module, level: 2 | 3): Stages {
  const has = (pass: string): boolean => known.get(pass) ?? known.set(pass, supported(module.context, pass)).get(pass)!;
  const optional = (pass: string): string[] => (has(pass) ? [pass] : []);
  const simplifyCfg = (...options: string[]): string =>
    `simplifycfg<${["switch-range-to-icmp", ...options].filter((option) => has(`simplifycfg<${option}>`)).join(";")}>`;
  const onFunctions = (...passes: string[]): string => `function<eager-inv>(${passes.join()})`;

  // Newer LLVMs leave coroutines whole before a link. The second half of ThinLTO splits, inlines and elides them.
  const hasCoroutines = module.functions.some((fn) => fn.name.startsWith("llvm.coro."));
  const coroutines = [
    "cgscc(devirt<4>(inline,function(sroa,early-cse,instcombine,coro-elide,simplifycfg),coro-split))",
    "coro-cleanup",
    onFunctions("sroa", "gvn", "instcombine", "simplifycfg"),
    "globaldce",
  ];
  return {
    simplify: [
      `thinlto-pre-link<O${level}>`,
      ...(hasCoroutines ? coroutines : []),
      "elim-avail-extern",
      "rpo-function-attrs",
      "recompute-globalsaa",
      "require<profile-summary>",
      onFunctions(
        ...optional("drop-unnecessary-assumes"),
        "float2int",
        "lower-constant-intrinsics",
        ...(level === 3 ? ["chr"] : []),
        "loop(loop-rotate,loop-deletion)",
        "loop-distribute",
        "inject-tli-mappings",
      ),
    ].join(),
    between: [
      "infer-alignment",
      "loop-load-elim",
      "instcombine",
      simplifyCfg(
        "forward-switch-cond",
        "switch-to-arithmetic",
        "switch-to-lookup",
        "no-keep-loops",
        "hoist-common-insts",
        "sink-common-insts",
      ),
    ].join(),
    finish: [
      ANALYSES,
      onFunctions(
        "vector-combine",
        "instcombine",
        `loop-unroll<O${level}>`,
        "transform-warning",
        "sroa<preserve-cfg>",
        "infer-alignment",
        "instcombine",
        "loop-mssa(licm<allowspeculation>)",
        "alignment-from-assumptions",
        "loop-sink",
        "instsimplify",
        "div-rem-pairs",
        "tailcallelim",
        simplifyCfg("switch-to-arithmetic", "hoist-loads-stores-with-cond-faulting", "speculate-unpredictables"),
      ),
      ...optional("alloc-token"),
      "globaldce",
      "constmerge",
      "cg-profile",
      "rel-lookup-table-converter",
    ].join(),
  };
}

/** Function passes use these only if they have been computed before. */
export const ANALYSES = "require<globals-aa>,require<profile-summary>";
