"""`python -m opmill_codegen`, the same as the `opmill` command."""

import sys

from opmill_codegen.cli import main

sys.exit(main())
