"""`grad: auto` on a pointwise body: symbolic derivatives, as fused entries of their own."""
