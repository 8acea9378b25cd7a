import hypothesis

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--dtypes",
        type=lambda names: names.split(","),
        help="for tests/parity: only these dtypes, with commas between them",
    )
