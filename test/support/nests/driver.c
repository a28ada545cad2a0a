// Runs each generated nest beside its scalar build, and prints "SEED same" or "SEED differs: ...".
// The scalar build goes first and records the bytes that it touches. The other then gets those bytes right next to a
// page that cannot be read, so that an access past them is a fault.
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

typedef uint64_t Function(void *, void *, void *, void *, int, int, int);
typedef struct { int seed, types[4]; Function *function; } Nest;
extern const Nest nests[], reference_nests[];

enum { FLOAT = 6, DOUBLE = 7, TYPES = 8, BYTES = 1 << 22, PAGE = 1 << 16, SLACK = 256 };
static const int sizes[TYPES] = {1, 1, 2, 2, 4, 8, 4, 8};

static _Alignas(64) char fresh[3][BYTES], expected[4][BYTES];
static char *guarded[4];
static long lowest[4], highest[4];
static uint64_t notes;
static sigjmp_buf recovery;

void note(uint32_t value) { notes = notes * 31 + value + 1; }
uint32_t pure(uint32_t value) { return value * value >> 3; }

void *touch(void *address, int size) {
  long offset = (char *)address - expected[0], buffer = offset / BYTES, at = offset % BYTES;
  if (offset < 0 || buffer > 3 || at < SLACK || at > BYTES - 2 * SLACK) siglongjmp(recovery, 1);
  if (at < lowest[buffer]) lowest[buffer] = at;
  if (at + size > highest[buffer]) highest[buffer] = at + size;
  return address;
}

static uint32_t next(uint64_t *state) { return (*state = *state * 6364136223846793005u + 1442695040888963407u) >> 32; }
static char *freshFor(int type) { return fresh[type == FLOAT ? 1 : type == DOUBLE ? 2 : 0]; }
static void onFault(int signal) { siglongjmp(recovery, signal); }

// Which NaN an operation gives is not defined.
static int same(int type, const char *a, const char *b, long bytes) {
  if (!memcmp(a, b, bytes)) return 1;
  if (type < FLOAT) return 0;
  for (long at = 0; at < bytes; at += sizes[type]) {
    int areNaN = type == FLOAT ? __builtin_isnan(*(float *)(a + at)) && __builtin_isnan(*(float *)(b + at))
                               : __builtin_isnan(*(double *)(a + at)) && __builtin_isnan(*(double *)(b + at));
    if (!areNaN && memcmp(a + at, b + at, sizes[type])) return 0;
  }
  return 1;
}

static const char *trial(const Nest *nest, Function *reference, int n, int m, int s, int overlaps, uint64_t *state) {
  static const int gaps[] = {0, 0, 0, 1, -1, 2, -3, 4, 7, -8, 9, 16, -17, 31, 32, -33, 64, 127, -130, 700};
  int buffers[4];
  long starts[4], shifts[4] = {0};
  for (int p = 0; p < 4; p++) {
    int type = nest->types[p], other = next(state) % (p + 1), host = nest->types[buffers[p] = p];
    if (other < p) host = nest->types[buffers[other]];
    // Bytes may lie over any integers.
    if (overlaps && other < p && (host == type || (type == 0 && host < FLOAT))) buffers[p] = buffers[other];
    starts[p] = BYTES / 2 + 4096 * buffers[p] + sizes[type] * gaps[next(state) % (sizeof gaps / sizeof *gaps)];
  }
  char *p[4];
  for (int k = 0; k < 4; k++) p[k] = expected[buffers[k]] + starts[k], lowest[k] = BYTES, highest[k] = 0;
  notes = 0;
  // An input on which the scalar build leaves its buffers shows nothing.
  if (sigsetjmp(recovery, 0)) {
    for (int k = 0; k < 4; k++) memcpy(expected[k], freshFor(nest->types[k]), BYTES);
    return 0;
  }
  uint64_t result = reference(p[0], p[1], p[2], p[3], n, m, s), noted = notes;

  int isAtEnd = next(state) % 3;
  for (int k = 0; k < 4; k++) {
    if (highest[k] == 0) {
      shifts[k] = -starts[k] - PAGE / 2;
      continue;
    }
    int size = sizes[nest->types[k]];
    lowest[k] = lowest[k] / size * size, highest[k] = (highest[k] + size - 1) / size * size;
    shifts[k] = isAtEnd ? BYTES - highest[k] : -lowest[k];
    if (isAtEnd) lowest[k] -= SLACK;
    else highest[k] += SLACK;
    memcpy(guarded[k] + shifts[k] + lowest[k], freshFor(nest->types[k]) + lowest[k], highest[k] - lowest[k]);
  }
  for (int k = 0; k < 4; k++) p[k] = guarded[buffers[k]] + shifts[buffers[k]] + starts[k];
  notes = 0;
  const char *volatile fault = 0;
  if (sigsetjmp(recovery, 1)) fault = "a crash";
  else if (nest->function(p[0], p[1], p[2], p[3], n, m, s) != result) fault = "the result";
  else if (notes != noted) fault = "the calls";
  for (int k = 0; k < 4; k++) {
    long from = lowest[k], bytes = highest[k] - from;
    if (highest[k] == 0) continue;
    if (!fault && !same(nest->types[k], expected[k] + from, guarded[k] + shifts[k] + from, bytes)) fault = "memory";
    memcpy(expected[k] + from, freshFor(nest->types[k]) + from, bytes);
  }
  return fault;
}

int main(void) {
  static const int counts[][2] = {{0, 0},   {1, 1},   {3, 70},  {7, 3},   {8, 4},  {33, 8},  {64, 17}, {67, 5},
                                  {16, 33}, {141, 2}, {2, 141}, {32, 32}, {45, 0}, {255, 3}, {128, 9}, {19, 64}};
  static const int strides[] = {1, 1, 1, 0, -1, 2, 3};
  uint64_t state = 1;
  for (int at = 0; at < BYTES / 4; at++) {
    uint32_t bits = next(&state);
    ((uint32_t *)fresh[0])[at] = bits % 5 ? next(&state) : bits >> 8 & 0x01000003;
    ((float *)fresh[1])[at] = bits % 7 ? (int32_t)next(&state) / 1e9f : (float)(bits >> 30) - 1;
    ((double *)fresh[2])[at / 2] = bits % 7 ? (int32_t)next(&state) / 1e9 : (double)(bits >> 30) - 1;
  }
  for (int k = 0; k < 4; k++) {
    guarded[k] = (char *)mmap(0, BYTES + 2 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) + PAGE;
    if (mprotect(guarded[k], BYTES, PROT_READ | PROT_WRITE)) abort();
  }
  signal(SIGSEGV, onFault), signal(SIGFPE, onFault), signal(SIGILL, onFault), signal(SIGTRAP, onFault);

  const char *filled[4] = {0};
  for (int index = 0; nests[index].function; index++) {
    const Nest *nest = &nests[index];
    for (int k = 0; k < 4; k++)
      if (filled[k] != freshFor(nest->types[k])) memcpy(expected[k], filled[k] = freshFor(nest->types[k]), BYTES);
    state = nest->seed;
    const char *fault = 0;
    for (int round = 0; round < 6 && !fault; round++)
      for (size_t c = 0; c < sizeof counts / sizeof *counts && !fault; c++) {
        int n = counts[c][0], m = counts[c][1], s = strides[next(&state) % 7];
        fault = trial(nest, reference_nests[index].function, n, m, s, round > 1, &state);
        if (fault) printf("%d differs: %s, with n=%d m=%d s=%d in round %d\n", nest->seed, fault, n, m, s, round);
      }
    if (!fault) printf("%d same\n", nest->seed);
  }
}
