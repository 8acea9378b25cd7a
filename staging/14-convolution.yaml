# ---- Convolution
