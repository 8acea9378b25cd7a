import pytest


@pytest.fixture(scope="session")
def dtype_names(request):
    return request.config.getoption("--dtypes")
