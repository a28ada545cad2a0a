// The class of every instruction.
export * from "./calls.js";
export * from "./control.js";
export * from "./exceptions.js";
export * from "./members.js";
export * from "./memory.js";
export * from "./operators.js";
