// Runs the workloads of one library, which -DSTB, -DXXHASH or -DLZ4 chooses.
// Each line of output has a workload's name, a hash of its result and its least CPU time in nanoseconds.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { WIDTH = 512, HEIGHT = 384, SIZE = WIDTH * HEIGHT * 4, RUNS = 5 };
static unsigned char input[SIZE], packed[4 * SIZE], output[16 * SIZE];
static int packed_size;

static long long now(void) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}

// `work` is an expression that fills `result` and gives its size.
#define MEASURE(name, result, work)                                              \
  do {                                                                           \
    long long best = -1, size = 0;                                               \
    for (int run = 0; run < RUNS; run++) {                                       \
      long long start = now();                                                   \
      size = (work);                                                             \
      long long time = now() - start;                                            \
      if (best < 0 || time < best) best = time;                                  \
    }                                                                            \
    if (size <= 0) fprintf(stderr, "%s failed\n", name), exit(1);                \
    unsigned hash = 2166136261;                                                  \
    for (long long i = 0; i < size; i++) hash = (hash ^ (result)[i]) * 16777619; \
    printf("%s\t%08x\t%lld\n", name, hash, best);                                \
  } while (0)

#if defined(STB)
#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>
#include <stb/stb_image_write.h>

static void append(void *context, void *data, int size) {
  memcpy(packed + packed_size, data, size);
  packed_size += size;
}

static int decode(int channels) {
  int width = 0, height = 0, found;
  unsigned char *pixels = stbi_load_from_memory(packed, packed_size, &width, &height, &found, channels);
  if (!pixels) return 0;
  memcpy(output, pixels, width * height * channels);
  free(pixels);
  return width * height * channels;
}

#define ENCODE(call) (packed_size = 0, call, packed_size)

static void workloads(void) {
  MEASURE("write JPEG", packed, ENCODE(stbi_write_jpg_to_func(append, 0, WIDTH, HEIGHT, 4, input, 85)));
  MEASURE("read JPEG", output, decode(3));
  MEASURE("write PNG", packed, ENCODE(stbi_write_png_to_func(append, 0, WIDTH, HEIGHT / 4, 4, input, 0)));
  MEASURE("read PNG", output, decode(4));
  MEASURE("enlarge", output, stbir_resize_uint8(input, WIDTH, HEIGHT, 0, output, 700, 500, 0, 4) * 700 * 500 * 4);
  MEASURE("shrink", output, stbir_resize_uint8(input, WIDTH, HEIGHT, 0, output, 200, 150, 0, 3) * 200 * 150 * 3);
}

#elif defined(XXHASH)
#include <xxhash.h>

// Hashes the input in pieces of one length.
#define HASH(call, length)                                                                         \
  ({                                                                                               \
    unsigned long long sum = 0;                                                                    \
    for (int pass = 0; pass < 8; pass++)                                                           \
      for (unsigned char *piece = input; piece + length <= input + SIZE; piece += length) sum += call; \
    memcpy(output, &sum, sizeof sum), sizeof sum;                                                  \
  })

static void workloads(void) {
  MEASURE("XXH32", output, HASH(XXH32(piece, 65536, 1), 65536));
  MEASURE("XXH64", output, HASH(XXH64(piece, 65536, 1), 65536));
  MEASURE("XXH3", output, HASH(XXH3_64bits(piece, 65536), 65536));
  MEASURE("XXH128, seeded", output, HASH(XXH3_128bits_withSeed(piece, 4096, 7).low64, 4096));
  MEASURE("XXH3, 100 bytes", output, HASH(XXH3_64bits(piece, 100), 100));
}

#elif defined(LZ4)
#include <lz4.h>
#include <lz4hc.h>

static void workloads(void) {
  char *from = (char *)input, *to = (char *)packed;
  MEASURE("compress HC", packed, LZ4_compress_HC(from, to, SIZE, sizeof packed, 9));
  MEASURE("compress", packed, packed_size = LZ4_compress_default(from, to, SIZE, sizeof packed));
  MEASURE("decompress", output, LZ4_decompress_safe(to, (char *)output, packed_size, SIZE));
}
#endif

int main(void) {
  // Gradients with some noise, in which stretches repeat.
  unsigned random = 1;
  for (int i = 0; i < SIZE;) {
    random = random * 1664525 + 1013904223;
    int back = i > 4096 && random >> 31 ? 4 * (1 + (random >> 8) % 1000) : 0;
    for (int end = i + 4 + (random >> 20) % 24; i < end && i < SIZE; i++)
      input[i] = back ? input[i - back] : i / 4 % WIDTH * (i % 4 + 1) / 8 + i / 4 / WIDTH / 3 + (random >> i % 16) % 8;
  }
  workloads();
}
