// A Rollup plugin that makes every imported or exported name a plain constant of its chunk.
//
// V8 keeps a binding that crosses modules in a cell, which optimized code reads and checks at each use, even in the
// module that declares it. A private constant it folds away. So the chunk's code gets constants, and only aliases cross.
// Numbers are written out, since V8 inlines by the size of the bytecode. Scopes need no analysis: wherever a local hides a
// name that is rewritten, its declaration is rewritten too, into what does not parse, and the build fails.

export function constantBindings() {
  return {
    name: "constant-bindings",
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).map((chunk) => ({ chunk, body: this.parse(chunk.code).body }));
      const numbers = new Map(chunks.map(({ chunk, body }) => [`./${chunk.fileName}`, numbersIn(body)]));
      for (const { chunk, body } of chunks) {
        const edits = [...importEdits(body, numbers), ...exportEdits(body)];
        chunk.code = applied(chunk.code, edits);
        this.parse(chunk.code);
      }
    },
  };
}

/** The top-level constants that are written as a number, by name. */
function numbersIn(body) {
  const declarators = body.flatMap((statement) => (statement.kind === "const" ? statement.declarations : []));
  return new Map(
    declarators.filter(({ init }) => typeof init.value === "number").map(({ id, init }) => [id.name, init.raw]),
  );
}

function importEdits(body, numbersByChunk) {
  const imports = body.filter(({ type }) => type === "ImportDeclaration");
  const numbers = numbersIn(body);
  const namespaces = new Set();
  const constants = new Map();
  const edits = [];
  for (const { source, specifiers } of imports) {
    for (const specifier of specifiers) {
      const { name } = specifier.local;
      if (specifier.type === "ImportNamespaceSpecifier") namespaces.add(name);
      if (specifier.type !== "ImportSpecifier") continue;
      edits.push({ ...specifier, text: `${specifier.imported.name} as ${name}$imported` });
      constants.set(name, `${name}$imported`);
      const number = numbersByChunk.get(source.value)?.get(specifier.imported.name);
      if (number) numbers.set(name, number);
    }
  }
  const statements = body.filter(({ type }) => !/^(Import|Export)/.test(type));
  for (const node of nodesIn(
    statements.filter((statement) => numbersIn([statement]).size === 0),
    (inner) => isMemberOf(inner, namespaces),
  )) {
    if (isMemberOf(node, namespaces) && !node.computed) {
      const text = `${node.object.name}$${node.property.name}`;
      edits.push({ ...node, text });
      constants.set(text, `${node.object.name}.${node.property.name}`);
    } else if (node.type === "Identifier" && numbers.has(node.name)) {
      edits.push({ ...node, text: `${numbers.get(node.name)} /* ${node.name} */` });
    } else if (node.type === "Identifier" && namespaces.has(node.name)) {
      throw new Error(`"${node.name}" must only be used to reach a member of its module, and never be hidden.`);
    }
  }
  const head = imports.at(-1)?.end ?? 0;
  return [...edits, { start: head, end: head, text: declare(constants) }];
}

function exportEdits(body) {
  if (body.every(({ type }) => /^(Import|Export)/.test(type))) return [];
  return body
    .filter(({ type, source }) => type === "ExportNamedDeclaration" && !source)
    .map((list) => {
      const aliases = new Map(list.specifiers.map(({ local, exported }) => [`${exported.name}$exported`, local.name]));
      const names = list.specifiers.map(({ exported }) => `${exported.name}$exported as ${exported.name}`);
      return { ...list, text: `${declare(aliases)}\nexport { ${names.join(", ")} };` };
    });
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
