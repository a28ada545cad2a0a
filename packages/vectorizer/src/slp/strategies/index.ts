// Every strategy. The first offer is the one that an attempt takes by default.
import type { Strategy } from "../pack/packer.js";
import { alternating } from "./alternating.js";
import { groups } from "./groups.js";
import { isomorphic } from "./isomorphic.js";
import { loads } from "./loads.js";
import { padded } from "./padded.js";
import { phis } from "./phis.js";
import { reassociated } from "./reassociated.js";
import { repeats } from "./repeats.js";

export const STRATEGIES: readonly Strategy[] = [
  loads,
  repeats,
  phis,
  reassociated,
  isomorphic,
  alternating,
  padded,
  groups,
];
