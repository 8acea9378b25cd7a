# The yardstick of generation.py: the least work that reads every byte.

- func: read(Tensor input, bool prefetch) -> Tensor
  doc: Reads each item as some streams side by side, one cache line of each at a time.
  shape: (..., streams, lines, 16) -> (...)
  scalar_check: input.ndim == 3
  empty: 0
  dtype: input in int32
  kernel: |
    T bits[16] = {0};
    for (int64_t line = 0; line < lines; line++)
      for (int64_t stream = 0; stream < streams; stream++) {
        const T *at = &input(stream, line, 0);
        if (prefetch) __builtin_prefetch((const void *)((uintptr_t)at + 2048));
        OM_WHOLE_VECTORS for (int i = 0; i < 16; i++) bits[i] ^= at[i];
      }
    out() = 0;
    for (int i = 0; i < 16; i++) out() ^= bits[i];
  grad: none
