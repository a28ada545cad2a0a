// Calls each kernel of table.h on seeded memory, with and without overlap, and prints a hash of all that it did.
#include <stdio.h>
#include <string.h>
#include "types.h"

#define ROUNDS 18
#define REACH 4

static u64 state, hash;

static u64 next(void) {
  state = state * 6364136223846793005ull + 1442695040888963407ull;
  return state ^ state >> 29;
}

// A NaN's sign and payload are not defined, so every NaN counts as the same.
#define DEFINE_ACCESS(T)                                                            \
  static void fill_##T(void *memory, int count, int round) {                        \
    for (T *p = memory; count--; p++)                                               \
      *p = (T)0.5 ? (T)((i32)next() % 4000) / (round % 3 ? 256 : 1000)              \
                  : (T)(round % 3 ? next() : next() % 7 - 3);                       \
  }                                                                                 \
  static void note_##T(const void *memory, int count) {                             \
    for (const T *p = memory; count--; p++) {                                       \
      u64 bits = 1;                                                                 \
      if (*p == *p) memcpy(&bits, p, sizeof *p);                                    \
      hash = (hash ^ bits ^ hash >> 32) * 1099511628211ull;                         \
    }                                                                               \
  }                                                                                 \
  static const struct type type_##T = {sizeof(T), global_##T, fill_##T, note_##T};

struct type {
  int size;
  void *global;
  void (*fill)(void *, int, int);
  void (*note)(const void *, int);
};
EACH_TYPE(DEFINE_ACCESS)

static void drive(const char *name, void (*call)(void **, int), const struct type *types[3], int is_restrict) {
  static u64 memory[3][LENGTH + 2 * REACH];
  state = hash = observed = 0;
  for (int round = 0; round < ROUNDS; round++) {
    u64 scalars[2];
    void *arguments[4] = {[3] = scalars};
    types[0]->fill(scalars, 2, round);
    types[0]->fill(types[0]->global, LENGTH, round);
    for (int i = 0; i < 3; i++) {
      types[i]->fill(memory[i], LENGTH + 2 * REACH, round);
      int overlaps = i > 0 && !is_restrict && types[i] == types[0] && round >= ROUNDS / 3 && next() % 4;
      int offset = REACH + (overlaps ? (int)(next() % (2 * REACH + 1)) - REACH : 0);
      arguments[i] = (char *)memory[overlaps ? 0 : i] + offset * types[i]->size;
    }
    if (!is_restrict && round == ROUNDS - 1) arguments[0] = (char *)types[0]->global + types[0]->size;
    call(arguments, round);
    for (int i = 0; i < 3; i++) types[i]->note(memory[i], LENGTH + 2 * REACH);
    types[0]->note(types[0]->global, LENGTH);
    types[0]->note(scalars, 1);
  }
  printf("%s %016llx %016llx\n", name, hash, observed);
  fflush(stdout);
}

#define KERNEL(name, T, A, B, is_restrict)                                                   \
  T name(T *, A *, B *, T, T, int);                                                          \
  static void call_##name(void **arguments, int n) {                                         \
    T *scalars = arguments[3];                                                               \
    scalars[0] = name(arguments[0], arguments[1], arguments[2], scalars[0], scalars[1], n);  \
  }
#include "table.h"
#undef KERNEL

int main(void) {
#define KERNEL(name, T, A, B, is_restrict) \
  drive(#name, call_##name, (const struct type *[]){&type_##T, &type_##A, &type_##B}, is_restrict);
#include "table.h"
}
