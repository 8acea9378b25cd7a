# Every public op, in sections by family. docs/schema.md describes the keys.
# The imports hold each family's named expressions and internal ops.

- import: ops/common/rules.yaml
- import: ops/common/version1.yaml
- import: ops/pointwise/pointwise.yaml
- import: ops/reductions/rules.yaml
- import: ops/reductions/reductions.yaml
- import: ops/scans/scans.yaml
- import: ops/sorting/sorting.yaml
- import: ops/histograms/histograms.yaml
- import: ops/normalization/rules.yaml
- import: ops/normalization/normalization.yaml
- import: ops/losses/rules.yaml
- import: ops/losses/losses.yaml
- import: ops/shapes/rules.yaml
- import: ops/shapes/shapes.yaml
- import: ops/indexing/rules.yaml
- import: ops/indexing/indexing.yaml
- import: ops/creation/rules.yaml
- import: ops/creation/creation.yaml
- import: ops/products/rules.yaml
- import: ops/products/products.yaml
- import: ops/convolution/rules.yaml
- import: ops/convolution/convolution.yaml
- import: ops/pooling/rules.yaml
- import: ops/pooling/pooling.yaml
- import: ops/embedding/embedding.yaml
- import: ops/attention/rules.yaml
- import: ops/attention/attention.yaml
- import: ops/optim/optim.yaml

- import: section_elementwise.yaml
- import: section_kernels.yaml
- import: section_creation.yaml
- import: section_dense.yaml
- import: section_complex.yaml
- import: section_special.yaml
- import: section_fft.yaml
- import: section_linalg.yaml
- import: section_nn.yaml
- import: section_statistics.yaml

- alias: linalg::cross, linalg::matmul, linalg::vecdot, linalg::vector_norm
- alias: special::expit = sigmoid
