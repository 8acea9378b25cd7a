"""Small `transformers` models with random weights, and inputs of any size for each."""

import torch
import transformers

TEXT = {
    **{"vocab_size": 50, "hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2},
    **{"pad_token_id": 1, "bos_token_id": 0, "eos_token_id": 2},
}
ENCODER = TEXT | {"intermediate_size": 24}
DECODER = ENCODER | {"num_key_value_heads": 1, "head_dim": 8, "use_cache": False}
BOTH = TEXT | {"decoder_layers": 1, "decoder_attention_heads": 2, "use_cache": False}
BOTH |= {"encoder_ffn_dim": 24, "decoder_ffn_dim": 24, "decoder_start_token_id": 0}
PATCHES = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
PATCHES |= {"image_size": 32, "patch_size": 8}
WAVES = ENCODER | {"conv_dim": (8, 8), "conv_stride": (5, 2), "conv_kernel": (10, 3)}
WAVES |= {"num_conv_pos_embeddings": 4, "num_conv_pos_embedding_groups": 2}


def text(batch, length):
    mask = torch.ones(batch, length, dtype=torch.int64)
    mask[1:, -2:] = 0
    return {"input_ids": torch.randint(3, 50, (batch, length)), "attention_mask": mask}


def translation(batch, length):
    return text(batch, length) | {"decoder_input_ids": torch.randint(3, 50, (batch, length - 3))}


def image(batch, _):
    return {"pixel_values": torch.randn(batch, 3, 32, 32)}


def wave(batch, length):
    return {"input_values": torch.randn(batch, 40 * length)}


def speech(batch, length):
    tokens = torch.randint(3, 50, (batch, length))
    return {"input_features": torch.randn(batch, 8, 20), "decoder_input_ids": tokens}


ARCHITECTURES = {
    "bert": (text, ENCODER),
    "roberta": (text, ENCODER),
    "distilbert": (text, TEXT | {"hidden_dim": 24}),
    "albert": (text, ENCODER | {"embedding_size": 8, "num_hidden_layers": 2}),
    "electra": (text, ENCODER | {"embedding_size": 8}),
    "mpnet": (text, ENCODER),
    "gpt2": (text, TEXT | {"use_cache": False}),
    "gpt_neox": (text, ENCODER | {"use_cache": False}),
    "opt": (text, TEXT | {"ffn_dim": 24, "word_embed_proj_dim": 16, "use_cache": False}),
    "llama": (text, DECODER),
    "mistral": (text, DECODER | {"sliding_window": 4}),
    "qwen3": (text, DECODER),
    "gemma2": (text, DECODER),
    "t5": (
        translation,
        TEXT | {"d_kv": 8, "d_ff": 24, "num_decoder_layers": 1, "use_cache": False},
    ),
    "bart": (translation, BOTH),
    "vit": (image, PATCHES | {"intermediate_size": 24}),
    "dinov2": (image, PATCHES | {"image_size": 48}),
    "clip_vision_model": (image, PATCHES | {"intermediate_size": 24}),
    "swin": (
        image,
        {"image_size": 32, "embed_dim": 8, "depths": [2], "num_heads": [2], "window_size": 4},
    ),
    "resnet": (image, {"embedding_size": 8, "hidden_sizes": [8, 16], "depths": [1, 1]}),
    "convnext": (image, {"num_stages": 2, "hidden_sizes": [8, 16], "depths": [1, 1]}),
    "wav2vec2": (wave, WAVES),
    "hubert": (wave, WAVES),
    "whisper": (speech, BOTH | {"num_mel_bins": 8, "max_source_positions": 10}),
}


def export(name):
    """The model, and its program with the batch and the lengths left open."""
    inputs, settings = ARCHITECTURES[name]
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(name, **settings)
    model = transformers.AutoModel.from_config(config).eval()
    with torch.no_grad():  # a bias of 0 or a scale of 1 would hide a missing term
        for weight in model.parameters():
            weight += 0.1 * torch.randn_like(weight)
    example = inputs(2, 9)
    dynamic = torch.export.Dim.DYNAMIC
    sizes = {
        key: dict.fromkeys(range(2 if x.ndim == 2 else 1), dynamic) for key, x in example.items()
    }
    return model, torch.export.export(model, (), example, dynamic_shapes=sizes)
