"""The examples' trained models: converted, and then run where PyTorch cannot be imported."""

import os
import re
import subprocess
import sys
from pathlib import Path

import convert_models
import numpy as np
import pytest
import scipy.io.wavfile
import sklearn.datasets
import torch
import train_digits
import transformers

EXAMPLES = Path(convert_models.__file__).parent
FLOWER = Path(sklearn.datasets.__file__).parent / "images" / "flower.jpg"
SPEECH = Path(__file__).with_name("speech.wav")  # spoken by espeak-ng
SENTENCES = [
    "How do I bake bread?",
    "Stocks fell sharply on Monday morning.",
    "A recipe for a loaf.",
]


@pytest.fixture
def printed(tmp_path):
    def run(models, example, *arguments):
        for name in models:
            assert convert_models.convert(tmp_path, name) < 1e-4
        for name in "torch", "transformers":
            (tmp_path / f"{name}.py").write_text(f"raise ImportError('{name} is not installed')")
        path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
        command = [sys.executable, EXAMPLES / example, *arguments]
        environment = os.environ | {"PYTHONPATH": path}
        return subprocess.check_output(command, text=True, env=environment).removesuffix("\n")

    yield run
    for weights in tmp_path.glob("*/*.safetensors"):  # pytest keeps its folders
        weights.unlink()


def test_minilm_ranks_sentences(printed):
    first, second = printed(["minilm"], "rank_sentences.py", *SENTENCES).splitlines()
    assert first.endswith(SENTENCES[2]) and float(first[:6]) > float(second[:6]) + 0.3


def test_resnet50_names_a_flower(printed):
    assert "daisy" in printed(["resnet50"], "classify_image.py", FLOWER)


def test_distilgpt2_writes_what_pytorch_does(printed):
    prompt, name = "The capital of France", "distilbert/distilgpt2"
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    model = transformers.AutoModelForCausalLM.from_pretrained(name)
    with torch.no_grad():
        inputs = tokenizer(prompt, return_tensors="pt")
        tokens = model.generate(**inputs, max_new_tokens=20, do_sample=False)[0]
    assert printed(["distilgpt2"], "generate_text.py", prompt) == tokenizer.decode(tokens)


def test_whisper_transcribes(printed):
    text = printed(["whisper_encoder", "whisper_decoder"], "transcribe.py", SPEECH)
    assert re.findall(r"\w+", text.lower()) == ["hello", "world", "this", "is", "my", "test"]
    model = convert_models.whisper()
    processor = transformers.WhisperProcessor.from_pretrained("openai/whisper-tiny")
    rate, samples = scipy.io.wavfile.read(SPEECH)
    features = processor(samples / 2**15, sampling_rate=rate, return_tensors="pt").input_features
    tokens = model.generate(features, language="en", task="transcribe")[0]
    assert text == processor.decode(tokens, skip_special_tokens=True).strip()


def test_digits_are_learnt():
    assert train_digits.main() > 0.97


def test_an_empty_batch_changes_nothing():
    weights, statistics = train_digits.initial(np.random.default_rng(0))
    before = {name: array.copy() for name, array in (weights | statistics).items()}
    nothing = np.zeros((0, 1, 8, 8), "f4"), np.zeros(0, "i8")
    assert train_digits.step(weights, statistics, *nothing, 0.1) == 0
    np.testing.assert_equal(weights | statistics, before)
