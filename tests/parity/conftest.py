import pytest


@pytest.fixture(scope="session")
def dtype_names(request):
    return request.config.getoption("--dtypes")


@pytest.fixture(scope="session", autouse=True)
def without_stack_walks():
    """For each sample PyTorch reads the whole stack, to find a TestCase and to seed absent GPUs.

    That would be half of the time that these tests take.
    """
    import torch
    from torch.testing._internal import common_utils
    from torch.testing._internal.opinfo import core

    with pytest.MonkeyPatch.context() as patch:
        for module in (common_utils, core):
            patch.setattr(module, "extract_test_fn", lambda: None)
        for device in (torch.cuda, torch.xpu, torch.mtia):
            patch.setattr(device, "manual_seed_all", lambda seed: None)
        yield
