// Writes a function's control flow in Graphviz's language, for both layers.

/** What a checkpoint did to a block, an instruction or an edge. */
export type DotChange = "created" | "erased" | "modified";

export interface DotLine {
  readonly text: string;
  readonly change?: DotChange | undefined;
}

export interface DotEdge {
  /** The `id` of the block that it leads to. */
  readonly to: number;
  readonly text: string;
  readonly change?: DotChange | undefined;
}

export interface DotBlock extends DotLine {
  readonly id: number;
  readonly lines: readonly DotLine[];
  readonly edges: readonly DotEdge[];
}

/** What `edgeTexts` needs of a terminator of either layer. */
interface Terminator {
  readonly opcode: string;
  readonly successors: { readonly length: number };
  readonly cases?: Iterable<{ readonly value: { readonly value: bigint } }>;
}

/** When each of a terminator's successors is taken. */
export function edgeTexts({ opcode, successors, cases }: Terminator): string[] {
  if (opcode === "switch") return ["default", ...Array.from(cases!, ({ value }) => `${value.value}`)];
  if (opcode === "invoke") return ["normal", "unwind"];
  if (opcode === "br" && successors.length === 2) return ["true", "false"];
  return Array.from({ length: successors.length }, () => "");
}

/** The sign carries the meaning where the colour cannot be seen. */
const MARKS = {
  created: { sign: "+", color: "#1a7f37", background: "#dafbe1" },
  erased: { sign: "-", color: "#cf222e", background: "#ffebe9" },
  modified: { sign: "~", color: "#9a6700", background: "#fff8c5" },
} as const;

/** A wider line would shrink the whole picture. */
const COLUMNS = 120;

/** IR is printed in ASCII. Graphviz gives a backslash a meaning even in its HTML. */
function escape(text: string): string {
  const shown = text.length > COLUMNS ? `${text.slice(0, COLUMNS - 3)}...` : text;
  return shown.replaceAll("\\", "\\\\").replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

function rows({ text, change }: DotLine, isHeading: boolean): string[] {
  const mark = change && MARKS[change];
  const background = mark ? ` bgcolor="${mark.background}"` : "";
  return text.split("\n").map((line) => {
    const content = escape(
      isHeading ? `${mark ? `${mark.sign} ` : ""}${line}` : `${mark?.sign ?? " "} ${line.replace(/^ {2}/, "")}`,
    );
    return `    <tr><td align="left"${background}>${isHeading ? `<b>${content}</b>` : content}</td></tr>`;
  });
}

function stroke(change: DotChange | undefined): string {
  return change ? `, color="${MARKS[change].color}", style=${change === "erased" ? "dashed" : "bold"}` : "";
}

/** A graph with a box for each block. */
export function renderDot(title: string, blocks: readonly DotBlock[]): string {
  const boxes = blocks.flatMap((block) => [
    `  b${block.id} [label=<<table border="0" cellspacing="0" cellpadding="1">`,
    ...rows(block, true),
    ...block.lines.flatMap((line) => rows(line, false)),
    `  </table>>${stroke(block.change)}];`,
  ]);
  const arrows = blocks.flatMap(({ id, edges }) =>
    edges.map(({ to, text, change }) => `  b${id} -> b${to} [label="${text}"${stroke(change)}];`),
  );
  return [
    "digraph {",
    `  graph [label=<${escape(title)}>, labelloc=t, fontname=Courier];`,
    "  node [shape=box, fontname=Courier];",
    "  edge [fontname=Courier];",
    ...boxes,
    ...arrows,
    "}\n",
  ].join("\n");
}
