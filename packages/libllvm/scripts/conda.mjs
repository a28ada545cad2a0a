// Gets conda-forge's packages through micromamba, by name. A file is used only if it has the checksum in pins.json.
import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

export const pinsFile = new URL("../pins.json", import.meta.url);

/**
 * By npm's name of a platform: conda's name, the package that has the library, the library's file, and the packages
 * that the system provides. On Linux, Node has loaded the system's C++ runtime already, so a copy would never be used.
 */
export function platforms(major) {
  const linux = { root: `libllvm${major}`, library: /^libLLVM\.so\./, system: /^(libgcc|libstdcxx|libgomp|_.*)$/ };
  const darwin = { root: `libllvm${major}`, library: /^libLLVM.*\.dylib$/, system: /^_/ };
  return {
    "linux-x64": { subdir: "linux-64", ...linux },
    "linux-arm64": { subdir: "linux-aarch64", ...linux },
    "darwin-x64": { subdir: "osx-64", ...darwin },
    "darwin-arm64": { subdir: "osx-arm64", ...darwin },
    "win32-x64": { subdir: "win-64", root: `libllvm-c${major}`, library: /^LLVM-C.*\.dll$/, system: /^(ucrt|vc|_)/ },
  };
}

/** The entry of `platforms` for one name. */
export function platformNamed(name, version) {
  const all = platforms(Number.parseInt(version));
  if (Object.hasOwn(all, name)) return all[name];
  throw new Error(`There is no libLLVM package for ${name}. The platforms are ${Object.keys(all).join(", ")}.`);
}

function micromamba(subdir, scratch, args) {
  const place = ["--root-prefix", scratch, "--prefix", join(scratch, "prefix"), "--platform", subdir];
  const systems = { CONDA_OVERRIDE_GLIBC: "2.28", CONDA_OVERRIDE_OSX: "12", CONDA_OVERRIDE_WIN: "10" };
  try {
    return execFileSync(
      "micromamba",
      ["create", "-qy", ...place, "--override-channels", "-c", "conda-forge", ...args],
      {
        env: { ...process.env, ...systems, CONDA_PKGS_DIRS: join(scratch, "packages") },
        encoding: "utf8",
        stdio: "pipe",
      },
    );
  } catch (error) {
    if (error.code === "ENOENT") throw new Error("Packing libLLVM needs micromamba on PATH.", { cause: error });
    throw new Error(`micromamba could not get the packages for ${subdir}:\n${error.stderr}${error.stdout}`, {
      cause: error,
    });
  }
}

/** Pins for the newest builds of one LLVM version and of what it depends on. */
export function solve({ subdir, root, system }, version, scratch) {
  const { actions } = JSON.parse(micromamba(subdir, scratch, ["--dry-run", "--json", `${root}=${version}`]));
  return actions.LINK.filter(({ name }) => !system.test(name))
    .map(({ name, version, build, license, sha256 }) => ({ name, version, build, license, sha256 }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Unpacks the pinned packages under `scratch`, and gives each pin its `folder`. Nothing in them is run. */
export function fetchPinned({ subdir }, pins, scratch) {
  const specs = pins.map(({ name, version, build }) => `${name}==${version}=${build}`);
  micromamba(subdir, scratch, ["--download-only", "--no-deps", ...specs]);
  const paths = readdirSync(scratch, { recursive: true }).map((path) => join(scratch, path));
  return pins.map((pin) => {
    const stem = `${pin.name}-${pin.version}-${pin.build}`;
    const archive = paths.find((path) => [`${stem}.conda`, `${stem}.tar.bz2`].includes(basename(path)));
    const actual = hash("sha256", readFileSync(archive));
    if (actual !== pin.sha256) throw new Error(`${stem} has the checksum ${actual}, but ${pin.sha256} is pinned.`);
    return { ...pin, folder: join(archive, "..", stem) };
  });
}
