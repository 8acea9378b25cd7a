# ---- Complex numbers

[]
