"""From an entry to the decisions that templates lay out."""
