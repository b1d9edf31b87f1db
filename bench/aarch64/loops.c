// The loops of loops.fut, as a C programmer would write them.

#include <math.h>

#define IN const float *restrict
#define OUT float *restrict

void saxpy(long n, IN xs, IN ys, OUT out) {
  for (long i = 0; i < n; i++) out[i] = 0.3f * xs[i] + ys[i];
}

float dot(long n, IN xs, IN ys) {
  float sum = 0;
#pragma omp simd reduction(+ : sum)
  for (long i = 0; i < n; i++) sum += xs[i] * ys[i];
  return sum;
}

void horner(long n, IN xs, OUT out) {
  for (long i = 0; i < n; i++) out[i] = (((0.11f * xs[i] + 0.23f) * xs[i] + 0.37f) * xs[i] + 0.41f) * xs[i] + 0.53f;
}

void smooth(long n, IN xs, OUT out) {
  for (long i = 0; i < n - 2; i++) out[i] = 0.3f * (xs[i] + xs[i + 1] + xs[i + 2]);
}

void grey(long n, IN p, OUT out) {
  for (long i = 0; i < n; i++) out[i] = 0.299f * p[3 * i] + 0.587f * p[3 * i + 1] + 0.114f * p[3 * i + 2];
}

void norms(long n, IN p, OUT out) {
  for (long i = 0; i < n; i++) out[i] = p[2 * i] * p[2 * i] + p[2 * i + 1] * p[2 * i + 1];
}

float least(long n, IN xs) {
  float least = INFINITY;
  for (long i = 0; i < n; i++) least = fminf(least, xs[i]);
  return least;
}

void hash(long n, const unsigned *restrict xs, unsigned *restrict out) {
  for (long i = 0; i < n; i++) {
    unsigned y = (xs[i] ^ xs[i] >> 16) * 0x45d9f3b;
    out[i] = y ^ y >> 16;
  }
}

void matmul(long n, long m, long p, IN a, IN b, OUT out) {
  for (long i = 0; i < n; i++)
    for (long k = 0; k < m; k++)
      for (long j = 0; j < p; j++) out[i * p + j] += a[i * m + k] * b[k * p + j];
}
