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
