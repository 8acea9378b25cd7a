import os
import tempfile

import pytest

from opmill_runtime import machine

V1 = "cpu,cpuacct/{}cpu.cfs_{}_us".format


@pytest.mark.parametrize(
    ("groups", "files", "expected"),
    [
        ("0::/", {"cpu.max": "150000 100000"}, [2]),
        ("0::/", {"cpu.max": "max 100000"}, []),
        ("0::/a/b", {"a/cpu.max": "1000 100000", "a/b/cpu.max": "400000 100000"}, [1, 4]),
        ("0::/a", {"other/cpu.max": "100000 100000"}, []),
        (
            "5:memory:/a\n4:cpu,cpuacct:/hidden/from/container\n3:cpuset:/\n0::/",
            {V1("", "quota"): "300000", V1("", "period"): "100000"},
            [3],
        ),
        ("4:cpu,cpuacct:/a", {V1("a/", "quota"): "-1", V1("a/", "period"): "100000"}, []),
        (None, {}, []),
    ],
)
def test_cpu_quotas(tmp_path, groups, files, expected):
    tree = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (tree | ({"proc/self/cgroup": groups} if groups else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert list(machine.cpu_quotas(str(tmp_path))) == expected


def test_a_quota_lowers_the_cpu_count_and_never_raises_it(monkeypatch):
    monkeypatch.setattr(machine, "cpu_quotas", lambda: [])
    free = machine.usable_cpus()
    monkeypatch.setattr(machine, "cpu_quotas", lambda: [free + 5])
    assert machine.usable_cpus() == free
    monkeypatch.setattr(machine, "cpu_quotas", lambda: [free + 5, 1])
    assert machine.usable_cpus() == 1


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        *[("3", 3), (" 3 ", 3), ("3,2", 3), ("1, 4", 1), ("64", 8)],
        *[(junk, 8) for junk in ("", "0", "-2", "many", "1.5", ",2", "²")],
    ],
)
def test_omp_num_threads_is_a_limit(monkeypatch, setting, expected):
    monkeypatch.setattr(machine, "usable_cpus", lambda: 8)
    monkeypatch.setenv("OMP_NUM_THREADS", setting)
    assert machine.usable_threads() == expected


@pytest.mark.parametrize(("own", "expected"), [("", "1"), ("3", "3")])
def test_omp_num_threads_limits_the_pool_unless_opmill_has_a_setting(python, own, expected):
    script = "import opmill; print(opmill.get_num_threads())"
    assert python(script, OMP_NUM_THREADS="1", OPMILL_NUM_THREADS=own) == expected


@pytest.mark.parametrize("source", ["class LibController: pass", "", "import absent_module"])
def test_import_with_an_old_or_broken_threadpoolctl(python, tmp_path, source):
    (tmp_path / "threadpoolctl.py").write_text(source)
    script = """
        import contextlib, opmill
        with contextlib.suppress(ImportError):
            import threadpoolctl
        print(opmill.neg(1))
    """
    assert python(script, tmp_path) == "-1"


HOMELESS = """
    import os, pwd
    def unknown(uid): raise KeyError(uid)
    pwd.getpwuid = unknown
    os.environ.pop("HOME", None)
    import opmill
"""


def test_import_without_a_home_folder_touches_nothing(python, tmp_path):
    script = HOMELESS + "    print(opmill.neg(1))"
    for cache in ("", str(tmp_path / "cache")):
        found = python(script, XDG_CACHE_HOME="", OPMILL_CACHE_DIR=cache, TMPDIR=str(tmp_path))
        assert found == "-1" and not any(tmp_path.iterdir())


def test_without_a_home_folder_the_cache_is_a_private_temporary_one(monkeypatch, tmp_path):
    monkeypatch.setattr(os.path, "expanduser", lambda path: path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", "")
    monkeypatch.setenv("OPMILL_CACHE_DIR", "")
    cache = machine.cache_directory()
    assert cache.parent == tmp_path and cache.stat().st_mode & 0o777 == 0o700
    cache.chmod(0o777)
    with pytest.raises(PermissionError, match="OPMILL_CACHE_DIR"):
        machine.cache_directory()
    cache.rmdir()
    cache.symlink_to(tmp_path)
    with pytest.raises(PermissionError, match="OPMILL_CACHE_DIR"):
        machine.cache_directory()
