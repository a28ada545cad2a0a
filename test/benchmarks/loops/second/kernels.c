// A second set, from other fields. It was written before the vectorizer first ran, and nothing is tuned to it.
#include <math.h>
#include <stdint.h>
#include <stdlib.h>

// Single loops.

void ascii_upper(uint8_t *out, const uint8_t *in, size_t n) { // text; timed in place
  for (size_t i = 0; i < n; i++) out[i] = in[i] >= 'a' && in[i] <= 'z' ? in[i] - 32 : in[i];
}

size_t utf8_length(const uint8_t *text, size_t n) { // text
  size_t characters = 0;
  for (size_t i = 0; i < n; i++)
    if ((text[i] & 0xc0) != 0x80) characters++;
  return characters;
}

uint32_t fletcher(const uint8_t *data, int n) { // networks
  uint32_t low = 1, high = 0;
  for (int i = 0; i < n; i++) low += data[i], high += low;
  return high % 65521 << 16 | low % 65521;
}

void xor_stream(uint8_t *out, const uint8_t *in, const uint8_t *key, size_t n) { // ciphers
  for (size_t i = 0; i < n; i++) out[i] = in[i] ^ key[i];
}

uint32_t fnv_hash(const uint8_t *data, int n) { // hashing
  uint32_t hash = 2166136261u;
  for (int i = 0; i < n; i++) hash = (hash ^ data[i]) * 16777619u;
  return hash;
}

uint32_t sum_where(const uint32_t *amounts, const int16_t *days, int from, int to, int n) { // databases
  uint32_t total = 0;
  for (int i = 0; i < n; i++)
    if (days[i] >= from && days[i] < to) total += amounts[i];
  return total;
}

int last_overdraft(const int16_t *balances, int n) { // accounts
  int last = -1;
  for (int i = 0; i < n; i++)
    if (balances[i] < -30000) last = i;
  return last;
}

void zigzag_encode(uint32_t *out, const int16_t *in, int n) { // compression
  for (int i = 0; i < n; i++) out[i] = (uint32_t)in[i] << 1 ^ (uint32_t)(in[i] >> 15);
}

void stereo_to_mono(int16_t *mono, const int16_t *stereo, int frames) { // audio
  for (int i = 0; i < frames; i++) mono[i] = (stereo[2 * i] + stereo[2 * i + 1]) / 2;
}

void daily_returns(double *returns, const double *prices, int n) { // finance
  for (int i = 1; i < n; i++) returns[i] = (prices[i] - prices[i - 1]) / prices[i - 1];
}

void moving_average(float *out, const float *in, float weight, int n) { // control
  float average = 0;
  for (int i = 0; i < n; i++) out[i] = average += weight * (in[i] - average);
}

void momentum_step(float *weights, float *velocity, const float *gradient, float rate, int n) { // learning
  for (int i = 0; i < n; i++) {
    velocity[i] = 0.5f * velocity[i] + gradient[i];
    weights[i] -= rate * velocity[i];
  }
}

// Nests.

void dense_layer(float *out, const float *weights, const float *in, int outputs, int inputs) { // learning
  for (int o = 0; o < outputs; o++) {
    float sum = 0;
    for (int i = 0; i < inputs; i++) sum += weights[o * inputs + i] * in[i];
    out[o] = sum > 0 ? sum : 0;
  }
}

void nearest_centre(uint32_t *labels, const float *points, const float *centres, int n, int k) { // clustering
  for (int i = 0; i < n; i++) {
    float best = INFINITY;
    uint32_t label = 0;
    for (int c = 0; c < k; c++) {
      float dx = points[2 * i] - centres[2 * c], dy = points[2 * i + 1] - centres[2 * c + 1];
      float distance = dx * dx + dy * dy;
      if (distance < best) best = distance, label = c;
    }
    labels[i] = label;
  }
}

void escape_times(uint32_t *out, const float *re, const float *im, int n, int limit) { // fractals
  for (int i = 0; i < n; i++) {
    float x = 0, y = 0;
    int steps = 0;
    for (; steps < limit && x * x + y * y < 4; steps++) {
      float next = x * x - y * y + re[i];
      y = 2 * x * y + im[i];
      x = next;
    }
    out[i] = steps;
  }
}

void present_values(double *values, const double *rates, const double *payments, int n, int years) { // finance
  for (int i = 0; i < n; i++) {
    double discount = 1, value = 0, factor = 1 / (2.5 + rates[i]);
    for (int t = 0; t < years; t++) discount *= factor, value += discount * payments[t];
    values[i] = value;
  }
}

void autocorrelation(double *out, const double *signal, int n, int lags) { // speech
  for (int lag = 0; lag < lags; lag++) {
    double sum = 0;
    for (int i = lag; i < n; i++) sum += signal[i] * signal[i - lag];
    out[lag] = sum;
  }
}

void mismatches(uint32_t *out, const uint8_t *genome, const uint8_t *read, int n, int length) { // genomics
  for (int i = 0; i < n; i++) {
    uint32_t count = 0;
    for (int j = 0; j < length; j++) count += genome[i + j] != read[j];
    out[i] = count;
  }
}

void shortest_paths(uint32_t *distance, int n) { // graphs
  for (int k = 0; k < n; k++)
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) {
        uint32_t through = distance[i * n + k] + distance[k * n + j];
        distance[i * n + j] = through < distance[i * n + j] ? through : distance[i * n + j];
      }
}

void knapsack(uint32_t *best, const uint8_t *weights, const uint8_t *values, int items, int capacity) { // planning
  for (int item = 0; item < items; item++) {
    int weight = weights[item], value = values[item];
    for (int room = capacity; room >= weight; room--) {
      uint32_t with = best[room - weight] + value;
      best[room] = with > best[room] ? with : best[room];
    }
  }
}

void crc_of_words(uint32_t *out, const uint32_t *in, int n, int bits) { // storage
  for (int i = 0; i < n; i++) {
    uint32_t crc = in[i];
    for (int bit = 0; bit < bits; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
    out[i] = crc;
  }
}

void transpose(float *out, const float *in, int rows, int columns) { // layout
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < columns; j++) out[j * rows + i] = in[i * columns + j];
}
