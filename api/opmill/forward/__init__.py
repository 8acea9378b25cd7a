"""Forward mode: each value carries its tangent, by rules that follow from the ops' entries."""
