"""The checks that need a whole entry, or other ops: unused names, calls, and the search."""
