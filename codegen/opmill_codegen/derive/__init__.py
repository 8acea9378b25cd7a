"""`grad: auto` on a pointwise body: symbolic derivatives."""
