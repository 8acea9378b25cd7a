- id: opmill-lint
  name: opmill lint
  description: Find the faults of form and meaning in op schemas.
  entry: opmill lint
  # The project's own opmill, so that the hook checks against the version that builds the schema.
  language: system
  files: (^|/)(native_functions|([^/]*_)?ops)\.ya?ml$
