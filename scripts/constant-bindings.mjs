// A Rollup plugin that makes every imported or exported name a plain constant of its chunk.
//
// V8 keeps a binding that crosses modules in a cell, which optimized code reads and checks at each use, even in the
// module that declares it. A private constant it folds away, be it a flag, a function or a class. So the chunk's code
// gets constants, and only aliases cross. No package may then export a variable, or have chunks that form a cycle.

export function constantBindings() {
  return {
    name: "constant-bindings",
    renderChunk(code) {
      const { body } = this.parse(code);
      const imports = body.filter(({ type }) => type === "ImportDeclaration");
      const statements = body.filter(({ type }) => !/^(Import|Export)/.test(type));
      if (statements.length === 0) return null;
      const edits = [];
      const constants = new Map();
      const namespaces = new Set();

      for (const specifier of imports.flatMap(({ specifiers }) => specifiers)) {
        const { name } = specifier.local;
        if (specifier.type === "ImportNamespaceSpecifier") namespaces.add(name);
        if (specifier.type !== "ImportSpecifier") continue;
        edits.push({ ...specifier, text: `${specifier.imported.name} as ${name}$imported` });
        constants.set(name, `${name}$imported`);
      }
      for (const node of nodesIn(statements, (inner) => isMemberOf(inner, namespaces))) {
        if (isMemberOf(node, namespaces) && !node.computed) {
          const text = `${node.object.name}$${node.property.name}`;
          edits.push({ ...node, text });
          constants.set(text, code.slice(node.start, node.end));
        } else if (node.type === "Identifier" && namespaces.has(node.name)) {
          this.error(`"${node.name}" must only be used to reach a member of its module, and never be hidden.`, node.start);
        }
      }
      const head = imports.at(-1)?.end ?? 0;
      edits.push({ start: head, end: head, text: declare(constants) });

      for (const list of body.filter(({ type, source }) => type === "ExportNamedDeclaration" && !source)) {
        const aliases = new Map(list.specifiers.map(({ local, exported }) => [`${exported.name}$exported`, local.name]));
        const names = list.specifiers.map(({ exported }) => `${exported.name}$exported as ${exported.name}`);
        edits.push({ ...list, text: `${declare(aliases)}\nexport { ${names.join(", ")} };` });
      }
      return applied(code, edits);
    },
  };
}

function isMemberOf(node, namespaces) {
  return node.type === "MemberExpression" && namespaces.has(node.object.name);
}

/** The nodes of a tree, without the names of properties and without what is inside a node that `isLeaf` accepts. */
function* nodesIn(tree, isLeaf) {
  if (typeof tree !== "object" || tree === null) return;
  if (tree.type) yield tree;
  if (isLeaf(tree)) return;
  for (const [key, child] of Object.entries(tree)) {
    if (tree.computed || (key !== "key" && key !== "property")) yield* nodesIn(child, isLeaf);
  }
}

function declare(constants) {
  return [...constants].map(([name, value]) => `\nconst ${name} = ${value};`).join("");
}

function applied(code, edits) {
  let result = "";
  let position = 0;
  for (const { start, end, text } of edits.sort((a, b) => a.start - b.start)) {
    result += code.slice(position, start) + text;
    position = end;
  }
  return result + code.slice(position);
}
