# ---- Histograms

- func: histc(Tensor input, int bins=100, float min=0, float max=0) -> Tensor
  doc: |
    How many elements fall in each of `bins` equal bins from min to max, the last one closed. If min
    equals max the range is that of the data, widened by 1 each way if that is a point. NaN and
    elements outside the range are not counted.
  shape: (bins,)
  require:
    - bins > 0
    - min == max or -inf < min < max < inf: the range must be finite, with min below max
  scalar_check: false
  empty: 0
  dtype: input in floating
  kernel:
    include: kernels/histogram.h
    code: count_in_equal_bins(call, input, bins, min, max, out);
  grad: none
