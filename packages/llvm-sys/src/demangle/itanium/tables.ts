// The fixed codes of the Itanium C++ ABI.
import { BINDS } from "./piece.js";

/** Reads lines of `code=text` pairs that are set apart by "; ". */
function table(...lines: string[]): ReadonlyMap<string, string> {
  return new Map(lines.flatMap((line) => line.split("; ").map((pair) => pair.split(/=(.*)/, 2) as [string, string])));
}

/** Types that have a code of one or two letters. */
export const BUILTIN_TYPES: ReadonlyMap<string, string> = table(
  "v=void; w=wchar_t; b=bool; c=char; a=signed char; h=unsigned char; s=short; t=unsigned short; i=int",
  "j=unsigned int; l=long; m=unsigned long; x=long long; y=unsigned long long; n=__int128; o=unsigned __int128",
  "f=float; d=double; e=long double; g=__float128; z=...; Dd=decimal64; De=decimal128; Df=decimal32; Dh=half",
  "Di=char32_t; Ds=char16_t; Du=char8_t; Da=auto; Dc=decltype(auto); Dn=std::nullptr_t",
);

/** The integer types whose literals need no cast. */
export const LITERAL_SUFFIXES: ReadonlyMap<string, string> = table("i=; j=u; l=l; m=ul; x=ll; y=ull");

/** What `S` and a letter stands for, after `std::`. */
export const STANDARD_NAMES: ReadonlyMap<string, string> = table(
  "a=allocator; b=basic_string; s=string; i=istream; o=ostream; d=iostream",
);

/** Symbols that belong to a type. */
export const OF_TYPE: ReadonlyMap<string, string> = table(
  "TV=vtable for; TT=VTT for; TI=typeinfo for; TS=typeinfo name for",
);

/** Symbols that belong to a variable. */
export const OF_NAME: ReadonlyMap<string, string> = table(
  "GV=guard variable for; TW=thread-local wrapper routine for; TH=thread-local initialization routine for",
);

/** Operators before their one operand. */
export const PREFIX_OPERATORS: ReadonlyMap<string, string> = table("ad=&; co=~; de=*; ng=-; nt=!; ps=+");

/** Operators between their two operands. */
export const BINARY_OPERATORS: ReadonlyMap<string, { sign: string; binds: number }> = new Map(
  Object.entries({
    "ds=.*; pm=->*": BINDS.member,
    "ml=*; dv=/; rm=%": BINDS.product,
    "pl=+; mi=-": BINDS.sum,
    "ls=<<; rs=>>": BINDS.shift,
    "ss=<=>": BINDS.compare,
    "lt=<; gt=>; le=<=; ge=>=": BINDS.relation,
    "eq===; ne=!=": BINDS.equality,
    "an=&": BINDS.and,
    "eo=^": BINDS.xor,
    "or=|": BINDS.or,
    "aa=&&": BINDS.andIf,
    "oo=||": BINDS.orIf,
    "aS==; pL=+=; mI=-=; mL=*=; dV=/=; rM=%=; aN=&=; oR=|=; eO=^=; lS=<<=; rS=>>=": BINDS.assignment,
    "cm=,": BINDS.comma,
  }).flatMap(([line, binds]) => [...table(line)].map(([code, sign]) => [code, { sign, binds }] as const)),
);

/** What follows `operator` in the names of the remaining ones. */
export const OTHER_OPERATORS: ReadonlyMap<string, string> = table(
  "cl=(); ix=[]; pp=++; mm=--; pt=->; nw= new; na= new[]; dl= delete; da= delete[]; aw= co_await",
);

/** Casts that are written like a template. */
export const CASTS: ReadonlyMap<string, string> = table(
  "sc=static_cast; dc=dynamic_cast; rc=reinterpret_cast; cc=const_cast",
);

/** Keywords before a type in parentheses. */
export const ON_TYPE: ReadonlyMap<string, string> = table("st=sizeof; at=alignof; ti=typeid");

/** Keywords before an expression in parentheses. */
export const ON_EXPRESSION: ReadonlyMap<string, string> = table("sz=sizeof; az=alignof; te=typeid; nx=noexcept");
