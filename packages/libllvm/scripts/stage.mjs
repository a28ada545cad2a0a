// Lays out @llvm-ts/libllvm and a platform's package, ready for `npm pack`. The libraries are copied unchanged.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { fetchPinned, pinsFile, platformNamed } from "./conda.mjs";

const home = fileURLToPath(new URL("..", import.meta.url));
const { private: _, ...manifest } = JSON.parse(readFileSync(join(home, "package.json"), "utf8"));
const allPins = JSON.parse(readFileSync(pinsFile, "utf8"));

/** Writes the package that users name into `folder`. It has an optional dependency for each pinned platform. */
export function stageMain(folder) {
  const platforms = Object.keys(allPins).map((name) => [`${manifest.name}-${name}`, manifest.version]);
  writeManifest(folder, { ...manifest, optionalDependencies: Object.fromEntries(platforms) });
  cpSync(join(home, "README.md"), join(folder, "README.md"));
  cpSync(join(home, "../../LICENSE"), join(folder, "LICENSE"));
}

/** Writes the package of a platform such as `linux-x64` into `folder`, with `scratch` for downloads. */
export function stagePlatform(name, folder, scratch) {
  const platform = platformNamed(name, manifest.version);
  if (!allPins[name]) {
    throw new Error(`No build is pinned for ${name}. Run: node packages/libllvm/scripts/pin.mjs ${name}`);
  }
  const libraries = neededLibraries(platform, fetchPinned(platform, allPins[name], scratch));
  const sources = [...new Set(libraries.map(({ source }) => source))];
  const [os, cpu] = name.split("-");
  writeManifest(folder, {
    ...manifest,
    name: `${manifest.name}-${name}`,
    description: `LLVM's shared library for ${name}. Install ${manifest.name}, which picks the platform`,
    license: [...new Set(sources.map(({ license }) => license))].join(" AND "),
    files: ["lib", "licenses"],
    os: [os],
    cpu: [cpu],
    libc: os === "linux" ? ["glibc"] : undefined,
    preferUnplugged: true,
  });
  // A tarball of npm holds no links, so each file gets the one name by which it is asked for.
  for (const { file, path } of libraries) cpSync(path, join(folder, "lib", file));
  for (const source of sources) {
    cpSync(join(source.folder, "info/licenses"), join(folder, "licenses", source.name), { recursive: true });
    cpSync(join(source.folder, "info/recipe"), join(folder, "licenses", source.name, "recipe"), { recursive: true });
  }
  writeFileSync(join(folder, "README.md"), platformReadme(name, libraries));
}

/** libLLVM, then all that it loads. ELF, Mach-O and PE all name a dependency in a string that ends with its file. */
function neededLibraries({ library }, sources) {
  const available = sources.flatMap((source) =>
    ["lib", "Library/bin"]
      .map((part) => join(source.folder, part))
      .filter(existsSync)
      .flatMap((folder) => readdirSync(folder).map((file) => ({ file, path: join(folder, file), source })))
      .filter(({ file, path }) => /\.(so\.[\d.]+|dylib|dll)$/.test(file) && existsSync(path))
      .map((entry) => ({ ...entry, path: realpathSync(entry.path) })),
  );
  const main = available.find(({ file, path }) => library.test(file) && basename(path) === file);
  if (!main) throw new Error(`The pinned packages hold no file that matches ${library}.`);
  const needed = new Set([main]);
  for (const { path } of needed) {
    const bytes = readFileSync(path);
    for (const other of available) if (other.path !== path && bytes.includes(`${other.file}\0`)) needed.add(other);
  }
  return [...needed];
}

function platformReadme(name, libraries) {
  const rows = libraries.map(
    ({ file, source }) => `| \`${file}\` | ${source.name} ${source.version} ${source.build} | ${source.license} |`,
  );
  return `# ${manifest.name}-${name}

The shared library of LLVM ${manifest.version} for ${name}, with the libraries that it loads. Do not depend on this
package: \`npm install ${manifest.name}\` picks the one for your platform.

The files in \`lib\` are conda-forge's builds, unchanged. \`licenses\` has each one's licence, and the recipe that it was
built by, which names its source.

| File | Package of conda-forge | Licence |
| --- | --- | --- |
${rows.join("\n")}
`;
}

function writeManifest(folder, content) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(content, null, 2)}\n`);
}
