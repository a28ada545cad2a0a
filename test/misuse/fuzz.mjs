// Calls a layer's public API at random, with wrong, foreign and dead arguments. It fails if the process dies, if a call
// throws anything but an LLVMError, or if a failed call changed the IR.
//
//     node test/misuse/fuzz.mjs CALLS SEED [--layer core|sandbox] [--trace]
//
// Each round depends on its own number alone, so a round that fails can be run by itself, traced, as SEED.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { inspect, parseArgs } from "node:util";
import * as llvm from "@llvm-ts/llvm-core";
import { Arguments } from "./arguments.mjs";
import { readDeclarations } from "./declarations.mjs";

const { positionals, values: flags } = parseArgs({
  allowPositionals: true,
  options: { layer: { type: "string", default: "core" }, trace: { type: "boolean" } },
});
const [calls = 100_000, firstRound = 1] = positionals.map(Number);
const { trace } = flags;
const CALLS_PER_ROUND = 400;

const { layer } = await import(`./${flags.layer}-layer.mjs`);
const api = readDeclarations(layer.packages);
const seedText = readFileSync(
  new URL("../test/every-instruction.ll", import.meta.resolve("@llvm-ts/llvm-core")),
  "utf8",
);
const folder = mkdtempSync(join(tmpdir(), "llvm-ts-misuse-"));
process.chdir(folder);
process.on("exit", () => rmSync(folder, { recursive: true }));
process.removeAllListeners("warning");

let state = 0;
function random() {
  state = (state + 0x9e3779b9) | 0;
  let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}
const pick = (list) => list[Math.floor(random() * list.length)];

const membersByClass = new Map();
function membersOf(kind, isStatic) {
  const own = (api.classes.get(kind.name) ?? []).filter(
    (member) => member.isStatic === isStatic && member.name !== "constructor",
  );
  const parent = Object.getPrototypeOf(kind);
  return [
    ...own.map((member) => ({ ...member, id: `${kind.name}.${member.name}` })),
    ...(parent.name && !isStatic ? membersOf(parent, false) : []),
  ].filter(({ id }) => !layer.excluded.includes(id));
}
function instanceMembers(object) {
  if (!membersByClass.has(object.constructor))
    membersByClass.set(object.constructor, membersOf(object.constructor, false));
  return membersByClass.get(object.constructor);
}

const entryPoints = Object.entries(layer.exports).flatMap(([name, exported]) => {
  if (api.functions.has(name))
    return layer.excluded.includes(name)
      ? []
      : [{ receiver: layer.exports, id: name, name, kind: "call", params: api.functions.get(name) }];
  if (!api.classes.has(name) || exported.prototype instanceof Error || exported === llvm.LLVMError) return [];
  const declared = api.classes.get(name).find((member) => member.name === "constructor");
  const made =
    declared || /^(Context|JIT)$/.test(name)
      ? [{ receiver: layer.exports, id: `new ${name}`, name, kind: "new", params: declared?.params ?? [] }]
      : [];
  return [...made, ...membersOf(exported, true).map((member) => ({ ...member, receiver: exported }))];
});

const { functionOf } = layer;

/** Every object of the round, the dead ones too. */
class Objects {
  all = [];
  byClass = new Map();
  seen = new Set();
  origins = new Map();

  add(value, origin) {
    if (typeof value !== "object" || value === null || this.seen.has(value)) return;
    if (Array.isArray(value)) return value.slice(0, 8).forEach((member) => this.add(member, origin));
    if (Object.getPrototypeOf(value) === Object.prototype) return this.add(Object.values(value), origin);
    if (!(value instanceof Uint8Array) && instanceMembers(value).length === 0) return;
    this.seen.add(value);
    this.all.push(value);
    this.origins.set(value, origin);
    if (!this.byClass.has(value.constructor)) this.byClass.set(value.constructor, []);
    this.byClass.get(value.constructor).push(value);
  }

  any() {
    return pick(random() < 0.5 ? this.all : pick([...this.byClass.values()]));
  }

  /** Prefers a live one from the receiver's own function or context, since a call with a foreign one ends at the first check. */
  of(kind, near) {
    const groups = [...this.byClass]
      .filter(([made]) => made === kind || made.prototype instanceof kind)
      .map(([, list]) => list);
    if (groups.length === 0) return this.any();
    const scope = functionOf(near) ?? functionOf(this.origins.get(near));
    const isNear = (other) =>
      other.isAlive !== false && (functionOf(other) ? functionOf(other) === scope : layer.isOwn(other, this));
    let chosen;
    for (let tries = 0; tries < 40; tries++) if (isNear((chosen = pick(pick(groups)))) || random() < 0.01) break;
    return chosen;
  }
}

const faults = new Map();
const succeeded = new Set();
const attempted = new Set();
let done = 0;

function callOnce(round, objects, args) {
  const choice = random();
  const favourites = layer.favourites.flatMap((kind) => objects.byClass.get(kind) ?? []);
  const object = choice < 0.15 ? undefined : choice < 0.4 ? pick(favourites) : objects.any();
  const members = object && layer.isReceiver(object) ? instanceMembers(object) : entryPoints;
  let member = pick(members);
  // Reading is seldom where crashes are, and disposing leaves little to call.
  if (member.kind === "get" || member.name === "dispose") member = pick(members);
  if (member.name === "dispose" && random() < 0.8) return;
  const receiver = member.receiver ?? object;
  const values = args.list(member.params, receiver);
  const before = member.kind !== "get" && random() < 0.05 ? layer.textOf(objects) : undefined;
  const start = done++;
  attempted.add(member.id);
  if (trace)
    writeSync(
      2,
      `${member.id} ${member.kind} on ${receiver.describe?.() ?? ""} with ${values.map((value) => value?.describe?.() ?? inspect(value, { depth: 2, breakLength: Infinity }).slice(0, 300)).join(" | ")}\n`,
    );
  try {
    const { name, kind } = member;
    const result =
      kind === "get"
        ? receiver[name]
        : kind === "set"
          ? void (receiver[name] = values[0])
          : kind === "new"
            ? new receiver[name](...values)
            : receiver[name](...values);
    if (result instanceof Promise) {
      result.catch(
        (error) =>
          error instanceof llvm.LLVMError ||
          faults.set(`${member.id} rejected with ${error?.name}`, `round ${round}: ${error?.stack}`),
      );
    }
    objects.add(
      result,
      functionOf(receiver) ? receiver : functionOf(values[0]) ? values[0] : objects.origins.get(receiver),
    );
    succeeded.add(member.id);
  } catch (error) {
    inspect(error);
    if (!(error instanceof llvm.LLVMError))
      faults.set(`${member.id} threw ${error?.name}`, `round ${round}: ${error?.stack}`);
    else if (before !== undefined && done === start + 1 && layer.textOf(objects) !== before)
      faults.set(`${member.id} failed and changed the IR`, `round ${round}: ${error.message}`);
  }
}

for (let round = firstRound; done < calls; round++) {
  // Not buffered, so that it is the last line if the process dies.
  writeSync(1, `round ${round}\n`);
  for (const file of readdirSync(".")) rmSync(file, { recursive: true });
  writeFileSync("seed.ll", seedText);
  state = Math.imul(round, 0x2c1b3c6d);
  const objects = new Objects();
  let depth = 0;
  const callback = () => {
    if (depth++ < 2 && random() < 0.3) callOnce(round, objects, args);
    depth--;
    return random() < 0.5;
  };
  const args = new Arguments({ api, classes: layer.classes, random, objects, callback });
  layer.setUp(objects, { seedText, random, pick });
  for (const end = done + CALLS_PER_ROUND; done < end;) {
    layer.beforeCall?.(objects, random);
    callOnce(round, objects, args);
  }
  const fault = layer.finalFault?.(objects);
  if (fault) faults.set(fault, `round ${round}`);
  for (const object of objects.all) if (!(object instanceof llvm.Module)) object[Symbol.dispose]?.();
  for (const object of objects.all) inspect(object);
}

// Asynchronous calls have refused their arguments by now. Those that went to a child are not waited for.
await setImmediate();
for (const [fault, detail] of faults) console.error(`${fault}, in ${detail}\n`);
console.log(JSON.stringify({ calls: done, members: attempted.size, succeeded: succeeded.size, faults: faults.size }));
if (trace) console.error("never succeeded:", [...attempted].filter((id) => !succeeded.has(id)).join(" "));
process.exit(faults.size > 0 ? 1 : 0);
