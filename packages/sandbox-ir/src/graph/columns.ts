// Typed arrays that grow.

type Column = Int32Array | Float64Array;

/** The capacity after `capacity` that holds `needed`. Once it is large, half again keeps the waste below a third. */
export function nextCapacity(capacity: number, needed: number): number {
  return Math.max(needed, Math.ceil(capacity * (capacity < 2 ** 16 ? 2 : 1.5)), 1024);
}

/** A copy of `column` with room for `capacity` entries. */
export function widened<C extends Column>(column: C, capacity: number): C {
  const wider = new (column.constructor as new (length: number) => C)(capacity);
  wider.set(column);
  return wider;
}
