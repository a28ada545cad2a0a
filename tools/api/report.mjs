// Writes the API reports in api/. With --check it only compares them, and fails if one differs.
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { root } from "../../scripts/workspace.mjs";
import { compilerOptions, entries } from "./entries.mjs";

const check = process.argv.includes("--check");

for (const { specifier, folder, types } of entries) {
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: join(folder, "package.json"),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      apiReport: {
        enabled: true,
        reportFileName: specifier.replace("@llvm-ts/", "").replaceAll("/", "-"),
        reportFolder: join(root, "api"),
        reportTempFolder: join(root, ".cache/api"),
        // A base class or a parameter's type is part of the surface even when it has no exported name.
        includeForgottenExports: true,
      },
      messages: { compilerMessageReporting: { default: { logLevel: "error" } } },
    },
  });
  const { errorCount, apiReportChanged } = Extractor.invoke(config, {
    localBuild: !check,
    printApiReportDiff: check,
    messageCallback: (message) => (message.handled ||= message.messageId === "console-preamble"),
  });
  if (check && apiReportChanged)
    console.error(`The API of ${specifier} has changed. If that is meant, run: npm run api`);
  if (errorCount > 0 || (check && apiReportChanged)) process.exitCode = 1;
}
