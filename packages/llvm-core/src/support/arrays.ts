// Arrays for hot paths.

/** An array to fill by index. Pushing onto an empty one would allocate room for sixteen. */
export function sizedArray<T>(length: number): T[] {
  // oxlint-disable-next-line no-new-array
  return new Array<T>(length);
}
