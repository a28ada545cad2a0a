// The intrinsics that both searches can widen.

const intrinsics = (inputs: number, names: string): [string, number][] =>
  names.split(" ").map((name) => [`llvm.${name}`, inputs]);

/** Intrinsics that work lane by lane, with how many arguments become vectors. Any others are constant flags. */
export const LANEWISE: ReadonlyMap<string, number> = new Map([
  ...intrinsics(1, "abs ctlz cttz ctpop bswap bitreverse fabs sqrt floor ceil trunc rint nearbyint round roundeven"),
  ...intrinsics(2, "smin smax umin umax sadd.sat uadd.sat ssub.sat usub.sat copysign minnum maxnum minimum maximum"),
  ...intrinsics(3, "fmuladd fma fshl fshr"),
]);
