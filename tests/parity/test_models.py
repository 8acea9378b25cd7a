"""The examples' models, against the same calls in PyTorch."""

import subprocess
import sys
from pathlib import Path

import classify_image
import numpy as np
import pytest
import rank_sentences
import sklearn.datasets
import torch
import train_digits

from torch_ops import TORCH_OPS

FLOWER = Path(sklearn.datasets.__file__).parent / "images" / "flower.jpg"
SENTENCES = [
    "How do I bake bread?",
    "Stocks fell sharply on Monday morning.",
    "A recipe for a loaf.",
]


def check(monkeypatch, module, model, *inputs):
    weights = module.load_weights()
    ours = model(weights, *inputs)
    monkeypatch.setattr(module, "om", TORCH_OPS)
    tensors = {name: torch.tensor(array) for name, array in weights.items()}
    theirs = model(tensors, *map(torch.tensor, inputs)).numpy()
    assert ours.shape == theirs.shape and np.abs(ours - theirs).max() < 1e-4 * np.abs(theirs).max()


def printed(module, *arguments):
    command = [sys.executable, module.__file__, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()


@pytest.mark.parametrize("order", ["K", "C"], ids=["channels-last", "NCHW"])
def test_resnet18(monkeypatch, order):
    image = classify_image.load_image(FLOWER).copy(order)
    check(monkeypatch, classify_image, classify_image.resnet18, image)


def test_minilm(monkeypatch):
    check(monkeypatch, rank_sentences, rank_sentences.embed, *rank_sentences.tokenize(SENTENCES))


def test_the_examples_print_sensible_answers():
    assert any("daisy" in line for line in printed(classify_image, str(FLOWER)))
    assert printed(rank_sentences, *SENTENCES)[0].endswith(SENTENCES[2])


def test_digits_are_learnt():
    assert train_digits.main() > 0.97


def test_an_empty_batch_changes_nothing():
    weights, statistics = train_digits.initial(np.random.default_rng(0))
    before = {name: array.copy() for name, array in (weights | statistics).items()}
    nothing = np.zeros((0, 1, 8, 8), "f4"), np.zeros(0, "i8")
    assert train_digits.step(weights, statistics, *nothing, 0.1) == 0
    np.testing.assert_equal(weights | statistics, before)
