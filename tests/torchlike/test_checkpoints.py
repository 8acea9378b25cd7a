"""What `load` refuses, and what `save` leaves behind. tests/ecosystem has PyTorch's own files."""

import io
import os
import pickle
import random
import tracemalloc
import zipfile

import numpy as np
import pytest

from opmill import safetensors
from opmill import torchlike as torch


def text(value):
    return pickle.BINUNICODE + len(value).to_bytes(4, "little") + value.encode()


def plain(value):
    return pickle.dumps(value, 2)[2:-1]


def tensor(offset=0, size=(4,), stride=(1,), count=4):
    storage = text("storage") + b"ctorch\nFloatStorage\n" + text("0") + text("cpu") + plain(count)
    layout = plain(offset) + plain(size) + plain(stride)
    return b"ctorch._utils\n_rebuild_tensor_v2\n((" + storage + b"tQ" + layout + b"\x89}tR"


def archive(opcodes, compression=zipfile.ZIP_STORED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression) as made:
        made.writestr("x/data.pkl", b"\x80\x02" + opcodes + b".")
        made.writestr("x/data/0", np.arange(4, dtype=np.float32).tobytes())
    return io.BytesIO(file.getvalue())


def test_a_view_inside_its_storage_is_read():
    assert torch.load(archive(tensor(1, (2, 1), (2, 2**62)))).tolist() == [[1], [3]]


REFUSED = {
    "offset": (tensor(offset=1), "leaves its storage"),
    "size": (tensor(size=(5,)), "leaves its storage"),
    "stride": (tensor(stride=(2,)), "leaves its storage"),
    "wrapping stride": (tensor(size=(5,), stride=(2**62,)), "leaves its storage"),
    "negative stride": (tensor(offset=3, stride=(-1,)), "non-negative"),
    "negative offset": (tensor(offset=-1), "non-negative"),
    "short storage": (tensor(count=5), "shorter"),
    "huge storage": (tensor(count=2**40), "do not fit in the file"),
    "two sizes": (b"(" + tensor() + tensor(count=5) + b"t", "two sizes"),
    "function": (b"ctorch._utils\n_rebuild_tensor_v2\n", "a class, a function"),
    "state": (tensor() + plain({"_array": 1}) + b"b", "sets the state"),
    "new object": (b"ccollections\nOrderedDict\n)\x81", "NEWOBJ"),
    "nested key": (b"}N" + b"q\0h\0\x86" * 60 + b"Ns", "a key must be"),
    "one hash": (plain({k * (2**61 - 1): 0 for k in range(100)}), "one hash"),
    "copies": (
        b"(c__builtin__\nset\nq\xf0" + plain((list(range(999)),)) + b"q\xf1" + b"h\xf0h\xf1R" * 999,
        "copies far more",
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_file_is_refused(name):
    opcodes, message = REFUSED[name]
    with pytest.raises(pickle.UnpicklingError, match=message):
        torch.load(archive(opcodes))


def test_no_code_is_run(tmp_path):
    class MakesFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    for file in (archive(plain(MakesFolder())), io.BytesIO(pickle.dumps(MakesFolder()))):
        with pytest.raises(pickle.UnpicklingError, match=r"mkdir.*only tensors and plain"):
            torch.load(file, weights_only=False)
    assert not list(tmp_path.iterdir())


def test_a_compressed_file_is_refused():
    with pytest.raises(pickle.UnpicklingError, match="compressed"):
        torch.load(archive(tensor(), zipfile.ZIP_DEFLATED))


@pytest.mark.resources
def test_memory_goes_with_the_file():
    far_memo, shared = b"Nr\xff\xff\xff\x7f", b"N" + b"q\0h\0\x86" * 60
    file = archive(b"(" + far_memo + shared + tensor(size=(2**40,), stride=(0,)) + b"t")
    tracemalloc.start()
    try:
        expanded = torch.load(file)[-1].shape
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert expanded == (2**40,) and peak < 2**22


@pytest.mark.filterwarnings("ignore:invalid .*escape")
def test_damage_gives_one_kind_of_error():
    rng, refused = random.Random(0), 0
    opcodes = b"(" + tensor() + plain({"a": [1.5, {2}]}) + b"t"
    for trial in range(600):
        data = bytearray(opcodes if trial % 2 else archive(opcodes).getvalue())
        for _ in range(2):
            data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            torch.load(archive(bytes(data)) if trial % 2 else io.BytesIO(data))
        except pickle.UnpicklingError:
            refused += 1
    assert refused > 400


def test_safetensors_are_told_by_their_contents(tmp_path):
    safetensors.save_file({"w": np.eye(2, dtype=np.float16)}, tmp_path / "weights")
    (weight,) = torch.load(tmp_path / "weights").values()
    assert weight.add_(1).tolist() == [[2, 1], [1, 2]] and weight.dtype == torch.half
    with pytest.raises(ValueError, match="only on 'cpu'"):
        torch.load(tmp_path / "weights", map_location="cuda")


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    path = tmp_path / "model.pt"
    torch.save(torch.ones(1), path)
    with pytest.raises(TypeError, match=r"save its state_dict\(\)"):
        torch.save([torch.zeros(1), torch.nn.ReLU()], path)

    def full_disk(descriptor):
        raise OSError("no space left")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="no space"):
        torch.save(torch.zeros(1), path)
    assert torch.load(path).tolist() == [1] and list(tmp_path.iterdir()) == [path]


def test_a_save_keeps_a_link_and_the_permissions(tmp_path):
    path, link = tmp_path / "model.pt", tmp_path / "latest.pt"
    path.touch(0o600)
    link.symlink_to(path)
    torch.save({"loss": np.float32(0.5)}, link)
    assert torch.load(path) == {"loss": 0.5} and path.stat().st_mode & 0o777 == 0o600
