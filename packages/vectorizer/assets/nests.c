// The loop nests that `npm start` takes through -O3. Run make-sample.sh after a change.
//
// Each inner loop is a chain of floating-point additions, which may not be reordered, so LLVM leaves it scalar. The
// outer loop can go across the lanes of a vector, and then each lane keeps its own order.

void convolve(float *out, const float *signal, const float *weights, int count, int width) {
  for (int i = 0; i < count; i++) {
    float sum = 0;
    for (int k = 0; k < width; k++) sum += signal[i + k] * weights[k];
    out[i] = sum;
  }
}

// For each point of a line, the sum of its squared distances to some others.
void spread(float *out, const float *points, const float *others, int count, int otherCount) {
  for (int i = 0; i < count; i++) {
    float sum = 0;
    for (int k = 0; k < otherCount; k++) {
      float gap = points[i] - others[k];
      sum += gap * gap;
    }
    out[i] = sum;
  }
}
