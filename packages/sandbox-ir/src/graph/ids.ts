// The numbers that the graph hands out. They are branded, so that one cannot be given for another.

declare const brand: unique symbol;

/** The offset of a node's row; 0 means none. */
export type NodeId = (number & { readonly [brand]: "node" }) | 0;

/** The offset of a slot; 0 means none. */
export type Slot = (number & { readonly [brand]: "slot" }) | 0;

/** What a node is; 0 for a row that is free. */
export type Kind = (number & { readonly [brand]: "kind" }) | 0;
