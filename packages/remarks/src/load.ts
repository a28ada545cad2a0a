// Loads dependencies at their first use, so that importing this package stays cheap.
import { createRequire } from "node:module";

/** Node's `require`, which unlike `import()` serves synchronous callers. */
export const load: NodeJS.Require = createRequire(import.meta.url);
