"""From the syntax of an entry to typed IR, with a finding for what has no type."""
