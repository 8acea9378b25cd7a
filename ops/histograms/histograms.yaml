# What only the histograms family needs.

- func: _histc_counts(Tensor input, int bins, Tensor low, Tensor high) -> Tensor
  doc: The counts of `histc` as integers, for a range that is worked out from other chunks too.
  shape: (bins,)
  require: bins > 0 and scalar(low, high)
  scalar_check: false
  empty: 0
  dtype: input in floating -> int64
  kernel:
    axes: (*n), (), () -> (bins)
    include: histogram.h
    code: |
      double room[2];
      const double min = *(const double *)om_read(call, low, 0, 1, OM_FLOAT64, room);
      const double max = *(const double *)om_read(call, high, 0, 1, OM_FLOAT64, room + 1);
      if (!(isfinite(min) && isfinite(max) && min <= max)) fail(ArgumentError, "the range [%g, %g] is not finite", min, max);
      count_in_equal_bins(call, input, bins, min - (min == max), max + (min == max), out);
  chunks: summed()
  grad: none
