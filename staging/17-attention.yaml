# ---- Attention
