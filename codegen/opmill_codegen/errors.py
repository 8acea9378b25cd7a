"""Why a library could not be made, other than a finding in its schema."""


class BuildError(Exception):
    """A setting cannot be used, or a tool is missing."""


class CompileError(BuildError):
    """The compiler refused the C. The message is the compiler's."""
