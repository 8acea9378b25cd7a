import threadpoolctl

import opmill as om
import opmill.nn.functional as F


def test_the_functional_namespace_has_the_same_ops():
    assert F.batch_norm is om.batch_norm and F.cross_entropy is om.cross_entropy


def test_threadpoolctl_sees_and_limits_the_pool(threads):
    threads(3)
    (info,) = [pool for pool in threadpoolctl.threadpool_info() if pool["user_api"] == "opmill"]
    assert info["num_threads"] == 3
    with threadpoolctl.threadpool_limits(1):
        assert om.get_num_threads() == 1
    assert om.get_num_threads() == 3
