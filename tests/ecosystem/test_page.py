def test_the_samples_in_the_docs_run(run_samples):
    assert run_samples("ecosystem.md") == "(100,)"
