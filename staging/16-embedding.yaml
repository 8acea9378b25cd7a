# ---- Embedding
