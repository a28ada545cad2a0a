// The sizes past which input is refused.

/** LLVM recurses and allocates without checking, so larger input is refused before it gets there. */
export const limits = Object.freeze({
  /** Bytes of one IR file. */
  fileBytes: 2 ** 30,
  /** Levels of types, constants, aliases or inline metadata inside one another. */
  nesting: 1000 as number,
  /** Metadata nodes in one chain of references. Debug info makes long ones. */
  metadataChain: 100_000 as number,
  /** Bits of an integer type; this one is LLVM's own. */
  integerBits: 2 ** 23,
  /** Lanes of a vector type. */
  vectorLength: 2 ** 20,
  /** Elements of a constant that is built or listed one element at a time. */
  listedElements: 2 ** 26,
});
