"""Transcribes up to 30 seconds of English with Whisper, without PyTorch.

python examples/convert_models.py models whisper_encoder whisper_decoder
PYTHONPATH=models python examples/transcribe.py speech.wav
"""

from __future__ import annotations

import sys
import wave
from typing import Any

import numpy as np
import whisper_decoder
import whisper_encoder
from huggingface_hub import hf_hub_download
from log_mel import SAMPLE_RATE, log_mel, mel_filters
from tokenizers import Tokenizer

SAMPLES = 30 * SAMPLE_RATE
PROMPT = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")
MOST_TOKENS = 224


def load_audio(path: str) -> Any:
    """The samples, padded with silence to the one length that the model takes."""
    with wave.open(path) as file:
        if file.getparams()[:3] != (1, 2, SAMPLE_RATE) or file.getnframes() > SAMPLES:
            sys.exit(f"{path} must be mono, 16-bit, at {SAMPLE_RATE} Hz and at most 30 s long")
        samples = np.frombuffer(file.readframes(SAMPLES), np.int16)
    return np.pad(samples / np.float32(2**15), (0, SAMPLES - samples.size))


def main(path: str) -> None:
    tokenizer = Tokenizer.from_file(hf_hub_download("openai/whisper-tiny", "tokenizer.json"))
    features = log_mel(load_audio(path)[None], mel_filters())
    audio = whisper_encoder.forward(features)["last_hidden_state"]
    tokens = [tokenizer.token_to_id(token) for token in PROMPT]
    end = tokenizer.token_to_id("<|endoftext|>")
    while tokens[-1] != end and len(tokens) < MOST_TOKENS:
        scores = whisper_decoder.forward(np.array([tokens]), audio)
        tokens.append(int(scores[0, : end + 1].argmax()))  # the later tokens are not text
    print(tokenizer.decode(tokens).strip())


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
