# ---- What Tensor and gradients need
