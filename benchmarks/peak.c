// The yardstick of models.py: 12 fused multiply-adds a turn, on vectors of BYTES that stay in
// registers.
typedef float vector __attribute__((vector_size(BYTES)));

float spin(long turns, float scale) {
  vector sums[12], total = {0};
  for (int i = 0; i < 12; i++) sums[i] = total + (float)i;
  while (turns--)
    for (int i = 0; i < 12; i++) sums[i] = sums[i] * scale + scale;
  for (int i = 0; i < 12; i++) total += sums[i];
  return total[0];
}
