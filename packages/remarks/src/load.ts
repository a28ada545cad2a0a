// Loads dependencies at their first use, so that importing this package stays cheap.
import { createRequire } from "node:module";

/** Node's `require`, which unlike `import()` serves synchronous callers. Only the command uses it. */
export function load(name: string): unknown {
  return createRequire(import.meta.url)(name);
}
