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
    axes: (*n) -> (bins)
    include: histogram.h
    code: count_in_equal_bins(call, input, bins, min, max, out);
  chunks: |
    low, high = aminmax(input) if min == max else (min, max)
    astype(_histc_counts(input, bins, low, high), T)
  grad: none

- func: histogram.count(Tensor input, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
  doc: |
    The number or weight of the elements in each of `bins` equal bins, the last one closed, and the
    edges. The range is by default that of the data; a point is widened by 0.5 each way. With
    density, the histogram is scaled to an area of 1.
  shape: (bins,); (bins + 1,) where low = range[0] if range else nan, high = range[1] if range else nan
  require:
    - bins > 0
    - range is None or (len(range) == 2 and -inf < range[0] <= range[1] < inf): the range must be two finite numbers, in order
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: false
  empty: run
  dtype: same(input, weight) in floating
  kernel:
    axes: (*n), (*n) -> (bins), (edges)
    include: edges.h
    code: histogram_in_range(call, input, low, high, weight, density, hist, bin_edges);
  grad: none

- func: histogram.edges(Tensor input, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
  doc: The same between the given edges, which must be in order.
  shape: (bins.size - 1,); bins.shape
  require:
    - bins.ndim == 1 and bins.size > 1: bins must be 1-D, with at least two edges
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: false
  empty: run
  dtype: same(input, bins, weight) in floating
  kernel:
    axes: (*n), (edges), (*n) -> (count), (edges)
    include: edges.h
    code: histogram_between(call, input, bins, weight, density, hist, bin_edges);
  grad: none

- func: bincount(Tensor input, Tensor? weights=None, int minlength=0) -> Tensor
  doc: |
    How often each integer from 0 to the largest occurs, or the sum of its weights, in at least
    minlength bins. Weights give float32 if they are that, and float64 if not.
  shape: (found,) where most = 2 ** 48, found <= most
  require:
    - input.ndim == 1
    - weights is None or weights.shape == input.shape: weights must have the input's shape
    - 0 <= minlength <= 2 ** 48
  scalar_check: false
  empty: run
  dtype: input in integer -> int64 if weights is None else float32 if weights.dtype == float32 else float64; weights in all
  kernel:
    axes: (n), (n) -> (count)
    include: bincount.h
    count: count_bins(call, input, minlength, most, &found);
    code: fill_bins(call, input, weights, out);
  grad: none
