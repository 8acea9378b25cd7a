# ---- Pooling, resampling and padding
