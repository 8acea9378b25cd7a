"""`vmap`: runs a function of one item on a batch of them, with rules derived from each entry."""
