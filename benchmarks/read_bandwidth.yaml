# The yardstick of weight_formats.py: the least work that reads every byte.

- func: read(Tensor input, bool prefetch) -> Tensor
  doc: Reads each item as some streams side by side, one cache line of each at a time.
  shape: (..., streams, lines, 16) -> (...)
  scalar_check: input.ndim == 3
  empty: 0
  dtype: input in int32
  kernel: |
    typedef int32_t half_line __attribute__((vector_size(32), aligned(4)));
    half_line bits = {0};
    for (int64_t line = 0; line < lines; line++)
      for (int64_t stream = 0; stream < streams; stream++) {
        const half_line *at = (const half_line *)&input(stream, line, 0);
        if (prefetch) __builtin_prefetch((const void *)((uintptr_t)at + 2048));
        bits ^= at[0] ^ at[1];
      }
    out() = 0;
    for (int i = 0; i < 8; i++) out() ^= bits[i];
  grad: none
