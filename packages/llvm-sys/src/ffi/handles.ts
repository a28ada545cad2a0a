// The types in which pointers cross to and from C.

declare const brand: unique symbol;

/** A pointer to one of LLVM's objects: a number that the type checker tells apart by `Name`. */
export type Handle<Name extends string> = number & { readonly [brand]: Name };

/** A native address, such as a `void *`. */
export type Address = number;

/** The null pointer: a 0 that fits every handle type. */
export const NULL = 0 as Handle<never>;

/** A `const char *`. A string is passed as UTF-8 with a final NUL; bytes are passed as they are. */
export type StringArgument = string | Uint8Array | null;

/** A `void *` or `char *`: an address, or a typed array that is passed without a copy. */
export type BufferArgument = Address | bigint | ArrayBufferView | null;

/**
 * A pointer to elements, or an out-parameter: a plain array that is copied in and back out, a typed array that is
 * passed without a copy, or an address. A handle is refused, since it is an element and not a pointer to one.
 */
export type ArrayArgument<Element> =
  | readonly Element[]
  | (Element extends number ? readonly number[] : never)
  | ArrayBufferView
  | (Address & { readonly [brand]?: undefined })
  | null;
