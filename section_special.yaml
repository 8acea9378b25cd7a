# ---- Special functions

[]
