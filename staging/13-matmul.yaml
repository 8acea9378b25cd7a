# ---- Matrix products and distances
