# ---- More shapes and statistics

[]
