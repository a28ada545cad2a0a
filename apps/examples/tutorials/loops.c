// The source of loops.opt.yaml:
// clang -O2 -c -fsave-optimization-record -foptimization-record-passes=loop-vectorize loops.c
void scale(float *restrict out, const float *restrict in, int count) {
  for (int i = 0; i < count; i++) out[i] = 2 * in[i];
}

float total(const float *in, int count) {
  float sum = 0;
  for (int i = 0; i < count; i++) sum += in[i];
  return sum;
}
