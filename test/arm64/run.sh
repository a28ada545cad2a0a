#!/usr/bin/env bash
# Runs unit tests on an arm64 Node and libLLVM, under qemu. Usage: test/arm64/run.sh [ARGUMENTS OF VITEST]
# It needs Debian with qemu-user, and no root. vitest itself stays native, and only its workers are emulated.
set -euo pipefail
cd "$(dirname "$0")/../.."

command -v qemu-aarch64 >/dev/null || { echo "qemu-aarch64 is missing. Install the package qemu-user." >&2; exit 1; }
folder=${XDG_CACHE_HOME:-$HOME/.cache}/llvm-ts-arm64
system=$folder/system

# Unpacks Debian 13's arm64 packages from this machine's mirror, with an apt state of its own.
fetch_system() {
  local mirror apt=$folder/apt
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sort -u | sed -n 1p)
  mkdir -p "$apt"/{lists/partial,archives/partial} "$system"
  touch "$apt/status"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >"$apt/sources.list"
  local options=(-qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State="$apt"
    -o Dir::State::status="$apt/status" -o Dir::Cache="$apt" -o Dir::Etc::SourceList="$apt/sources.list"
    -o Dir::Etc::SourceParts=-)
  apt-get "${options[@]}" update
  apt-get "${options[@]}" install -y --download-only --no-install-recommends nodejs libllvm22
  for package in "$apt"/archives/*.deb; do dpkg -x "$package" "$system"; done
  rm -r "$apt"
  ln -s usr/lib "$system/lib"
}
[[ -e $system/lib ]] || fetch_system

npm run --silent build
koffi=@koromix/koffi-linux-arm64@$(node -p 'require("koffi").version')
npm install --silent --prefer-offline --force --no-save --prefix "$folder" "$koffi"

# The kernel cannot start an arm64 program, so every Node that a test starts has to be this script.
cat >"$folder/node" <<SCRIPT
#!/bin/sh
export NODE_PATH="$folder/node_modules:\$NODE_PATH"
exec "$(command -v qemu-aarch64)" -cpu neoverse-n1 -L "$system" "$system/usr/bin/node" --require "$folder/use-qemu.cjs" "\$@"
SCRIPT
chmod +x "$folder/node"
echo 'process.execPath = `${__dirname}/node`;' >"$folder/use-qemu.cjs"

export LLVM_TS_LIBRARY=$system/usr/lib/aarch64-linux-gnu/libLLVM.so.22.1
"$folder/node" packages/llvm-sys/dist/cli.js doctor
(($# > 0)) || set -- packages/llvm-sys packages/llvm-core packages/sandbox-ir
exec node --require "$folder/use-qemu.cjs" node_modules/vitest/vitest.mjs run --project=unit \
  --testTimeout=1200000 --hookTimeout=1200000 "$@"
