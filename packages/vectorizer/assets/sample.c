// What `npm start` vectorizes. Run make-sample.sh after a change.
#include <stdint.h>

// Sixteen sums of products, which become four rows of four lanes.
void multiply_matrices(float out[restrict 4][4], const float a[4][4], const float b[4][4]) {
#pragma clang loop unroll(full)
  for (int row = 0; row < 4; row++)
#pragma clang loop unroll(full)
    for (int column = 0; column < 4; column++)
      out[row][column] = a[row][0] * b[0][column] + a[row][1] * b[1][column] + a[row][2] * b[2][column] +
                         a[row][3] * b[3][column];
}

// Bytes that are widened, mixed and narrowed again.
void blend_pixels(uint8_t *restrict out, const uint8_t *over, const uint8_t *under, uint8_t alpha) {
#pragma clang loop unroll(full)
  for (int i = 0; i < 8; i++) out[i] = (over[i] * alpha + under[i] * (255 - alpha)) >> 8;
}

// Compares and selects.
void clamp_samples(float *restrict out, const float *in, float low, float high) {
#pragma clang loop unroll(full)
  for (int i = 0; i < 8; i++) out[i] = in[i] < low ? low : in[i] > high ? high : in[i];
}

// A reduction: no store at all.
int32_t dot_product(const int32_t *a, const int32_t *b) {
  int32_t sum = 0;
#pragma clang loop unroll(full)
  for (int i = 0; i < 16; i++) sum += a[i] * b[i];
  return sum;
}

// Lanes that subtract and add by turns, with their operands in either order.
void butterfly(float *restrict out, const float *a, const float *b, const float *gain) {
  out[0] = (a[0] - b[0]) / gain[0];
  out[1] = (a[1] + b[1]) / gain[1];
  out[2] = (a[2] - b[2]) / gain[2];
  out[3] = (b[3] + a[3]) / gain[3];
}

// `out` may overlap `in`, so each store has to stay ahead of the next load.
void scale_overlapping(float *out, const float *in, float factor) {
  out[0] = in[0] * factor;
  out[1] = in[1] * factor;
  out[2] = in[2] * factor;
  out[3] = in[3] * factor;
}

// Legal, but the lanes have too little in common to pay.
void divide_unevenly(int64_t *restrict out, int64_t a, int64_t b, int64_t c, int64_t d) {
  out[0] = a / b;
  out[1] = c / d;
}
