"""Small calls of an op, without data, for the linter and for tests derived from a schema."""

from opmill_codegen.samples.call import Call
from opmill_codegen.samples.meter import Meter, TooCostly
from opmill_codegen.samples.stream import Sample, Sampler, samples

__all__ = ["Call", "Meter", "Sample", "Sampler", "TooCostly", "samples"]
