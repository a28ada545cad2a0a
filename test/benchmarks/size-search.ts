// How much smaller than -Oz the tutorial's search makes the code of the corpus. Arguments choose among its libraries.
import { built, corpusNames, corpusSource, output, runTool, temporaryFolder } from "../support/index.js";

using folder = temporaryFolder();
const cwd = folder.path;

/** The bytes in the code sections of the object that clang makes of some IR, without optimizing it again. */
function codeBytes(file: string): number {
  runTool("clang", ["-Oz", "-Xclang", "-disable-llvm-passes", "-c", file, "-o", "code.o"], { cwd });
  const sections = runTool("llvm-size", ["-A", "code.o"], { cwd }).matchAll(/^\.text\S* +(\d+)/gm);
  return [...sections].reduce((sum, [, size]) => sum + Number(size), 0);
}

const chosen = process.argv.slice(2);
for (const name of corpusNames.filter((each) => chosen.length === 0 || chosen.includes(each))) {
  runTool("clang", ["-Oz", "-march=haswell", "-w", "-c", "-emit-llvm", corpusSource(name), "-o", "in.bc"], { cwd });
  output(process.execPath, [built("apps/examples/dist/tutorials/size-search.js"), "in.bc", "out.bc"], {
    cwd,
    timeout: 0,
  });
  const [before, after] = [codeBytes("in.bc"), codeBytes("out.bc")];
  console.log(`${name}: ${before} -> ${after} bytes, ${(100 * (1 - after / before)).toFixed(1)}% smaller`);
}
