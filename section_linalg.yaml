# ---- Linear algebra

[]
