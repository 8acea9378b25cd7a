import json
import mmap

import ml_dtypes
import numpy as np
import pytest

import opmill as om
from opmill.safetensors import load_file, save_file

ARRAYS = {
    "odd": np.arange(3, dtype=np.uint8),
    "turned": np.arange(6.0).reshape(2, 3).T,
    "scalar": np.array(True),
    "empty": np.zeros((0, 3), np.float32),
    "brain": np.arange(5).astype(ml_dtypes.bfloat16),
    'a "name"\n': np.array([1j], np.complex64),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "weights.safetensors"


def test_arrays_come_back_aligned_and_in_order(path):
    save_file(ARRAYS | {"swapped": np.arange(3, dtype=">i4")}, path)
    loaded = load_file(path)
    assert loaded.pop("swapped").tolist() == [0, 1, 2] and list(loaded) == list(ARRAYS)
    for name, array in loaded.items():
        np.testing.assert_array_equal(array, ARRAYS[name], strict=True)
        assert array.flags.aligned


def test_arrays_are_mapped_and_apart_from_the_file(path):
    save_file({"x": np.zeros(4)}, path)
    x = load_file(path)["x"]
    assert isinstance(x.base.base.obj, mmap.mmap)
    x[0] = 1
    unread = load_file(path)["x"]
    save_file({"y": x[:2]}, path)
    assert unread.tolist() == [0] * 4 and load_file(path)["y"].tolist() == [1, 0]


def entry(shape=(2,), offsets=(0, 8), dtype="F32"):
    return {"dtype": dtype, "shape": shape, "data_offsets": offsets}


@pytest.mark.parametrize(
    "header",
    [
        {"x": entry((4,), (0, 16))},
        {"x": entry((3,))},
        {"x": entry(offsets=(-8, 0))},
        {"x": entry((-1, -2))},
        {"x": entry((2.0,))},
        {"x": entry(dtype="F3")},
        {"x": entry(), "y": entry()},
        {"x": entry(), "y": entry((0, 2**70), (8, 8))},
        {"x": entry((1,), (4, 8))},
        {"x": 3},
        [],
    ],
    ids=str,
)
def test_a_header_that_does_not_fit_is_refused(path, header):
    text = json.dumps(header).encode()
    path.write_bytes(len(text).to_bytes(8, "little") + text + bytes(8))
    with pytest.raises(om.ArgumentError, match="not a valid safetensors file"):
        load_file(path)


def test_a_file_that_was_cut_short_is_refused(path):
    save_file({"x": np.zeros(2)}, path)
    whole = path.read_bytes()
    for length in range(len(whole)):
        path.write_bytes(whole[:length])
        with pytest.raises(om.ArgumentError):
            load_file(path)


def test_a_refused_save_leaves_the_old_file(path):
    save_file({}, path)
    with pytest.raises(om.DTypeError, match="complex128"):
        save_file({"x": np.zeros(2, complex)}, path)
    assert load_file(path) == {} and list(path.parent.iterdir()) == [path]
