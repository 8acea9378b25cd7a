# ---- More layers and losses

[]
