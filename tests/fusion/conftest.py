import pytest

from opmill.deferred import trace
from opmill.fusion import kernels, program, tiling


@pytest.fixture(scope="module", autouse=True)
def own_cache(tmp_path_factory):
    """Fused kernels stay out of the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPMILL_CACHE_DIR", str(tmp_path_factory.getbasetemp() / "fused-cache"))
        yield


@pytest.fixture(autouse=True)
def reruns(request, monkeypatch):
    """The programs that ran op by op after all. That would hide a fault, unless a test asks."""
    found, op_by_op = [], program._op_by_op
    monkeypatch.setattr(program, "_op_by_op", lambda *args: found.append(1) or op_by_op(*args))
    yield found
    assert not found or "reruns" in request.node._fixtureinfo.argnames


@pytest.fixture(autouse=True)
def builds(monkeypatch):
    """The kernels that are compiled. A compiler's complaint fails the test."""
    found, build = [], kernels._build

    def counted(missing, isa):
        found.extend(missing)
        try:
            build(missing, isa)
        except kernels.Unavailable as error:
            pytest.fail(str(error))

    monkeypatch.setattr(kernels, "_build", counted)
    return found


@pytest.fixture
def no_compiler(monkeypatch):
    def refuse(wanted):
        if wanted:
            raise kernels.Unavailable("there is no compiler")
        return {}

    monkeypatch.setattr(kernels, "load", refuse)


@pytest.fixture
def small_tiles(monkeypatch):
    """So that small arrays are deferred, and cut into many tiles."""
    monkeypatch.setattr(trace, "SMALL", 0)
    monkeypatch.setattr(tiling, "TILE_BYTES", 256)
