"""The front end: schema text to the typed model, with every fault of form found in one run."""

from opmill_codegen.schema.expression import parse_expression
from opmill_codegen.schema.reader import parse_schema, read_schema
from opmill_codegen.schema.signature import parse_signature
from opmill_codegen.schema.spans import span_of

__all__ = ["parse_expression", "parse_schema", "parse_signature", "read_schema", "span_of"]
