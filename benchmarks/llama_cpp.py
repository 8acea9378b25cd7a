"""Writes a GPT-2 or Llama model as GGUF, and times it with llama.cpp's `llama-bench`."""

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
    is_gpt2 = config.model_type == "gpt2"
    heads, width = config.num_attention_heads, config.hidden_size
    writer = gguf.GGUFWriter(path.with_suffix(".part"), config.model_type)
    writer.add_block_count(config.num_hidden_layers)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(width)
    writer.add_feed_forward_length(4 * width if is_gpt2 else config.intermediate_size)
    writer.add_head_count(heads)
    writer.add_vocab_size(config.vocab_size)
    writer.add_tokenizer_model("none")
    if is_gpt2:
        writer.add_layer_norm_eps(config.layer_norm_epsilon)
    else:
        writer.add_head_count_kv(config.num_key_value_heads)
        writer.add_layer_norm_rms_eps(config.rms_norm_eps)
        writer.add_rope_freq_base(config.rope_parameters["rope_theta"])
    architecture = gguf.MODEL_ARCH.GPT2 if is_gpt2 else gguf.MODEL_ARCH.LLAMA
    names = gguf.get_tensor_name_map(architecture, config.num_hidden_layers)
    for name, parameter in step.named_parameters():
        name = name if is_gpt2 else name.replace("transformer.", "model.")
        array = parameter.detach().numpy()
        if is_gpt2 and ".h." in name:
            array = array.T
        if name.endswith(("q_proj.weight", "k_proj.weight")):  # llama.cpp rotates adjacent pairs
            halves = array.reshape(-1, 2, width // heads // 2, width)
            array = halves.swapaxes(1, 2).reshape(array.shape)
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
