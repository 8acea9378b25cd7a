"""The stream of calls, and the power of the search that reads it."""

import itertools
import re

import pytest

from mutants import builtin_ops, mutants_of
from opmill_codegen.samples import Sampler, samples
from opmill_codegen.samples.notation import read_example


@pytest.fixture(scope="module")
def ops():
    return builtin_ops()


@pytest.mark.parametrize(
    "name", ["conv2d__sizes", "batch_norm", "gather", "cat", "reshape", "histc"]
)
def test_samples_are_distinct_ordered_and_repeatable(name, ops):
    found = samples(ops[name], accepted=60, refused=5)
    texts = [str(sample.call) for sample in found]
    assert len(set(texts)) == 65
    assert texts == [str(sample.call) for sample in samples(ops[name], accepted=60, refused=5)]
    assert [s.call.size for s in found] == sorted(s.call.size for s in found)
    assert sum(sample.has_work for sample in found) >= 20
    assert any(re.search(r"[\[,]0[,\]]", str(s.call)) for s in found if s.plan)
    for sample in found:
        assert read_example(str(sample.call), ops[name].entry) == sample.call.args


def test_a_good_share_of_calls_is_accepted_at_ranks_past_three(ops):
    accepted = [s for s in itertools.islice(Sampler(ops["conv2d__sizes"]), 600) if s.plan]
    assert len(accepted) > 100
    assert {sample.call.args[0].ndim for sample in accepted} == {3, 4}


@pytest.mark.parametrize(
    "name", ["add", "var", "histc", "cumsum", "topk", "gather", "index_select", "mse_loss"]
)
def test_every_mutant_that_changes_when_a_result_is_0_dim_is_caught(name, ops):
    mutants = [m for m in mutants_of(name, ops) if m.changes_zero_dim]
    assert len(mutants) >= 4
    assert [(m.key, m.text) for m in mutants if not m.is_caught] == []
