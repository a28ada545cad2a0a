// What the tarballs and the root package share: which packages are published, and the manual that travels with them.
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { packageFolders, root } from "./workspace.mjs";

/** The `folder` and `manifest` of each package that is built from source. */
export function publishedPackages() {
  return packageFolders()
    .map((folder) => ({ folder, manifest: JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) }))
    .filter(({ manifest }) => !manifest.private);
}

const LINK = /\]\((?!\w+:|#)([^)#]+)/g;

/** Copies the pages that a staged package's README links to, and those that they link to, and mends the README. */
export function shipManual(staged) {
  const readme = readFileSync(join(staged, "README.md"), "utf8").replaceAll("](../../docs/", "](docs/");
  writeFileSync(join(staged, "README.md"), readme);
  const linksOf = (text, from) =>
    [...text.matchAll(LINK)]
      .map(([, target]) => posix.join(from, target))
      .filter((path) => path.startsWith("docs/") && existsSync(join(root, path)));
  const pages = new Set(linksOf(readme, "."));
  for (const page of pages) {
    cpSync(join(root, page), join(staged, page));
    if (!page.endsWith(".md")) continue;
    for (const next of linksOf(readFileSync(join(root, page), "utf8"), posix.dirname(page))) pages.add(next);
  }
  const manifest = JSON.parse(readFileSync(join(staged, "package.json"), "utf8"));
  manifest.files.push("docs");
  writeFileSync(join(staged, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
