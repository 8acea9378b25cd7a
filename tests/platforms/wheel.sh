#!/usr/bin/env bash
# Installs from an sdist and from a git URL, and runs one wheel on each Python that is named, with
# the oldest NumPy that it has and with the newest, on which the runtime's tests run too.
# Everything runs outside the checkout.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset PYTHONPATH

try() { # a Python, then what to install
  "$1" -m venv --clear venv
  venv/bin/pip install --quiet --no-compile "${@:2}"
  venv/bin/python "$checkout/tests/platforms/installed.py"
}

python -m pip install --quiet build
python -m build --quiet --sdist --outdir dist "$checkout"
python -m pip wheel --quiet --no-deps --wheel-dir dist dist/*.tar.gz
try python "git+file://$checkout"
for python in "${@:-python}"; do
  oldest=$("$python" -c 'import sys; print("2.0" if sys.version_info < (3, 13) else "2.1")')
  try "$python" dist/*.whl "numpy==$oldest.*"
  venv/bin/pip install --quiet --no-compile --upgrade numpy hypothesis ml_dtypes pytest threadpoolctl
  venv/bin/python "$checkout/tests/platforms/installed.py"
  venv/bin/pytest -p no:cacheprovider "$checkout"/tests/{runtime,autograd/test_tensor.py}
done
