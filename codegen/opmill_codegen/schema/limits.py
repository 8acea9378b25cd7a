"""Limits on a schema. They bound the time and the stack that any input can take."""

MAX_FILE_BYTES = 4 * 1024 * 1024  # a schema or a kernel file
MAX_FILES = 1000  # a schema and those that it imports
MAX_SCHEMA_BYTES = 16 * 1024 * 1024  # all of those together
MAX_NESTING = 32  # YAML lists and mappings
MAX_EXPRESSION_LENGTH = 8000  # characters in a signature, a rule or a program
MAX_EXPRESSION_DEPTH = 100
MAX_RULE_EXPONENT = 8  # rules compute with Python's unbounded integers
MAX_RULE_SHIFT = 64
