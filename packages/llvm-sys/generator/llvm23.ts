// What LLVM 23 adds to 22 or renumbers. This table stands in for its headers until they are packaged.
import type { Api } from "./api.js";

const addedFunctions = [
  "LLVMTypeRef LLVMByteTypeInContext(LLVMContextRef C, unsigned int NumBits)",
  "unsigned int LLVMGetByteTypeWidth(LLVMTypeRef ByteTy)",
  "LLVMValueRef LLVMConstByte(LLVMTypeRef ByteTy, unsigned long long N)",
  "LLVMValueRef LLVMConstByteOfArbitraryPrecision(LLVMTypeRef ByteTy, unsigned int NumWords, const uint64_t * Words)",
  "LLVMValueRef LLVMConstByteOfStringAndSize(LLVMTypeRef ByteTy, const char * Text, size_t SLen, uint8_t Radix)",
  "unsigned long long LLVMConstByteGetZExtValue(LLVMValueRef ConstantVal)",
  "long long LLVMConstByteGetSExtValue(LLVMValueRef ConstantVal)",
  "LLVMValueRef LLVMIsAConstantByte(LLVMValueRef Val)",
  "LLVMValueRef LLVMIsAUncondBrInst(LLVMValueRef Val)",
  "LLVMValueRef LLVMIsACondBrInst(LLVMValueRef Val)",
  "LLVMAttributeRef LLVMCreateDenormalFPEnvAttribute(LLVMContextRef C, " +
    "LLVMDenormalModeKind DefaultModeOutput, LLVMDenormalModeKind DefaultModeInput, " +
    "LLVMDenormalModeKind FloatModeOutput, LLVMDenormalModeKind FloatModeInput)",
];

/** A member that takes the number of an older one moves that one, and all after it, up by one. */
const addedMembers: Record<string, Record<string, number>> = {
  LLVMOpcode: { LLVMUncondBr: 70, LLVMCondBr: 71 },
  LLVMTypeKind: { LLVMByteTypeKind: 21 },
  LLVMValueKind: { LLVMConstantByteValueKind: 19 },
  LLVMAtomicRMWBinOp: { LLVMAtomicRMWBinOpFMaximumNum: 21, LLVMAtomicRMWBinOpFMinimumNum: 22 },
  LLVMDenormalModeKind: {
    LLVMDenormalModeKindIEEE: 0,
    LLVMDenormalModeKindPreserveSign: 1,
    LLVMDenormalModeKindPositiveZero: 2,
    LLVMDenormalModeKindDynamic: 3,
  },
};

/** Derives the API of LLVM 23 from that of 22. */
export function deriveLLVM23(llvm22: Api): Api {
  const api = { ...structuredClone(llvm22), major: 23 };
  const split = (declaration: string): { type: string; name: string } => {
    const space = declaration.lastIndexOf(" ");
    return { type: declaration.slice(0, space), name: declaration.slice(space + 1) };
  };
  for (const prototype of addedFunctions) {
    const [head, list] = prototype.split(/[()]/) as [string, string];
    const { type, name } = split(head);
    api.functions.set(name, { header: "Core", result: type, parameters: list.split(", ").map(split) });
  }
  for (const [name, added] of Object.entries(addedMembers)) {
    if (!api.enums.has(name)) api.enums.set(name, { header: "Core", members: new Map() });
    const { members } = api.enums.get(name)!;
    for (const [member, value] of Object.entries(added)) {
      if ([...members.values()].includes(value)) {
        for (const [older, number] of members) if (number >= value) members.set(older, number + 1);
      }
      members.set(member, value);
    }
  }
  api.enums.get("LLVMOpcode")!.members.delete("LLVMBr");
  return api;
}
