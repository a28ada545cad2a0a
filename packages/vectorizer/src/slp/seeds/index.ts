// Every kind of seed, in the order in which a function is searched for them: those that grow the largest trees first.
import { builtValues } from "./built-values.js";
import { operands } from "./operands.js";
import { phis } from "./phis.js";
import { reductions } from "./reductions.js";
import type { SeedFinder } from "./seed.js";
import { stores } from "./stores.js";

export const SEED_FINDERS: readonly SeedFinder[] = [stores, builtValues, reductions, phis, operands];
