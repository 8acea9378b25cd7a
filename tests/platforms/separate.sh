# Sourced with a name: makes build/NAME the place that `opmill` and its runtime are built in and
# imported from, so that the checkout's own build stays as it is.
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
out=$PWD/build/$1
shift
rm -rf "$out"
mkdir -p "$out"
cp -r api/opmill runtime/opmill_runtime "$out"
export PYTHONPATH=$out:$PWD/codegen
