# ---- Fourier transforms

[]
