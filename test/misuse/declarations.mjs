// The public API as the published declaration files describe it, so that the fuzzer knows every member and its types.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Splits at a separator that is outside every bracket. */
export function split(text, separator) {
  const parts = [""];
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    if ("([{<".includes(text[at])) depth++;
    if (")]}>".includes(text[at]) && text[at - 1] !== "=") depth--;
    if (depth === 0 && text[at] === separator) parts.push("");
    else parts[parts.length - 1] += text[at];
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** `a: T, b?: U` as a list. */
export function entries(text, separator) {
  return split(text, separator).flatMap((entry) => {
    const [, name, optional, type] = /^(?:readonly )?(?:\.\.\.)?(\w+)(\?)?: (.*)$/s.exec(entry) ?? [];
    return name ? [{ name, optional: !!optional, type }] : [];
  });
}

function parameters(signature) {
  const start = signature.indexOf("(", /^[^(<]*(<.*?>(?=\())?/s.exec(signature)[0].length);
  return entries(split(`${signature.slice(start)}`, ":")[0].slice(1, -1), ",");
}

function member(text) {
  const [, modifiers, name, next] =
    /^((?:(?:static|readonly|abstract|get|set|private|protected) )*)(\w+)(.?)/.exec(text) ?? [];
  if (!name || /private|protected/.test(modifiers)) return [];
  const isCall = next === "(" || next === "<";
  const kind = modifiers.includes("set ") ? "set" : isCall && !modifiers.includes("get ") ? "call" : "get";
  return [{ name, kind, isStatic: modifiers.includes("static"), params: kind === "get" ? [] : parameters(text) }];
}

function declarationFiles(name) {
  const folder = dirname(fileURLToPath(import.meta.resolve(name)));
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".d.ts"));
  return files.sort((a, b) => a.localeCompare(b, "en")).map((file) => join(folder, file));
}

/** Of two declarations of one name, that of the later package counts. */
export function readDeclarations(packages) {
  const api = { classes: new Map(), functions: new Map(), aliases: new Map(), interfaces: new Map() };
  for (const file of packages.flatMap(declarationFiles)) {
    const text = readFileSync(file, "utf8").replace(/\/\*.*?\*\//gs, "");
    for (const [, name, body] of text.matchAll(/^(?:export )?declare (?:abstract )?class (\w+)[^\n]*\{\n(.*?)^\}/gms)) {
      api.classes.set(name, split(body, ";").flatMap(member));
    }
    for (const [, name, head, body] of text.matchAll(/^(?:export )?interface (\w+)([^\n]*)\{\n(.*?)^\}/gms)) {
      api.interfaces.set(name, { bases: split(head.split("extends")[1] ?? "", ","), properties: entries(body, ";") });
    }
    for (const [, name, type] of text.matchAll(/^(?:export )?type (\w+)[^=\n]*= (.*?);$/gms))
      api.aliases.set(name, type);
    for (const [, name, rest] of text.matchAll(/^export declare function (\w+)(.*?\): .*?);$/gms))
      api.functions.set(name, parameters(name + rest));
  }
  return api;
}
