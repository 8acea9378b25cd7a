# ---- Creation and random numbers
