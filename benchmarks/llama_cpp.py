"""Writes a GPT-2 model as GGUF, and times it with llama.cpp's `llama-bench`."""

from __future__ import annotations

import json
import subprocess
from pathlib import Path
from typing import Any

TYPES = {"float32": "F32", "float16": "F16", "bfloat16": "BF16", "int8": "Q8_0"}


def write(step: Any, path: Path, weights: str) -> None:
    """`step` is a CachedStep. There is no vocabulary, as `llama-bench` makes up tokens."""
    import gguf

    config = step.transformer.config
    heads, width = config.num_attention_heads, config.hidden_size
    writer = gguf.GGUFWriter(path.with_suffix(".part"), config.model_type)
    writer.add_block_count(config.num_hidden_layers)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(width)
    writer.add_feed_forward_length(4 * width)
    writer.add_head_count(heads)
    writer.add_vocab_size(config.vocab_size)
    writer.add_tokenizer_model("none")
    writer.add_layer_norm_eps(config.layer_norm_epsilon)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.GPT2, config.num_hidden_layers)
    for name, parameter in step.named_parameters():
        array = parameter.detach().numpy()
        if ".h." in name:
            array = array.T
        is_reduced = array.ndim == 2 and "wpe" not in name
        kind = gguf.GGMLQuantizationType[TYPES[weights] if is_reduced else "F32"]
        stored = gguf.quantize(array.copy(), kind)
        writer.add_tensor(names.get_name(name, (".weight", ".bias")), stored, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    path.with_suffix(".part").replace(path)


def tokens_a_second(program: str, model: Path, tokens: int, threads: int) -> float:
    """The better of two runs from an empty cache."""
    options = {"-m": model, "-p": 0, "-n": tokens, "-t": threads, "-r": 2, "-o": "json"}
    command = [program, *(str(word) for pair in options.items() for word in pair)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{program} cannot run {model}:\n{done.stderr}")
    return float(max(json.loads(done.stdout)[0]["samples_ts"]))
