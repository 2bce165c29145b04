"""Downloads a Llama or BERT model and writes it as GGUF: llama-convert.py <repository> <file>.

llama.cpp's own converter needs PyTorch, which is many times the size of everything else that these tests install.
This one knows only SmolLM2 and all-MiniLM.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import gguf
import ml_dtypes  # noqa: F401 (teaches numpy bfloat16)
import numpy as np
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file

FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
ARCHITECTURES = {"llama": gguf.MODEL_ARCH.LLAMA, "bert": gguf.MODEL_ARCH.BERT}


def describe_llama(writer: gguf.GGUFWriter, config: dict, tokens: list[str]) -> None:
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_add_bos_token(False)


def describe_bert(writer: gguf.GGUFWriter, config: dict, tokens: list[str]) -> None:
    writer.add_layer_norm_eps(config["layer_norm_eps"])
    writer.add_causal_attention(False)
    writer.add_pooling_type(gguf.PoolingType.MEAN)
    writer.add_token_type_count(config["type_vocab_size"])
    writer.add_tokenizer_model("bert")
    writer.add_token_list([word_piece(token) for token in tokens])


def word_piece(token: str) -> str:
    """BERT marks the pieces that continue a word, and llama.cpp those that start one."""
    if token.startswith("[") and token.endswith("]"):
        return token
    return token[2:] if token.startswith("##") else f"▁{token}"


def interleave_halves(weights: np.ndarray, head_size: int) -> np.ndarray:
    """Transformers rotates row i of a head with row i + half, and llama.cpp rotates neighbours."""
    order = np.arange(head_size).reshape(2, -1).T.ravel()
    return weights.reshape(-1, head_size, weights.shape[1])[:, order].reshape(weights.shape)


def add_tensors(writer: gguf.GGUFWriter, config: dict, folder: Path) -> None:
    names = gguf.get_tensor_name_map(ARCHITECTURES[config["model_type"]], config["num_hidden_layers"])
    for source, stored in load_file(folder / "model.safetensors").items():
        # Mean pooling uses neither.
        if source.startswith("pooler.") or source.endswith("position_ids"):
            continue
        name = names.get_name(source, try_suffixes=(".weight", ".bias"))
        weights = stored.astype(np.float32)
        is_llama = config["model_type"] == "llama"
        if is_llama and (".attn_q." in name or ".attn_k." in name):
            weights = interleave_halves(weights, config["hidden_size"] // config["num_attention_heads"])
        # Eight bits a weight make the chat model fast enough for one thread.
        kind = gguf.GGMLQuantizationType.Q8_0 if is_llama and weights.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(name, gguf.quantize(weights, kind), raw_dtype=kind)


def convert(folder: Path, target: Path) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}

    writer = gguf.GGUFWriter(target, config["model_type"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    {"llama": describe_llama, "bert": describe_bert}[config["model_type"]](writer, config, tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    roles = ("bos", "eos", "unk", "sep", "pad", "mask")
    gguf.SpecialVocab(folder, config["model_type"] == "llama", roles).add_to_gguf(writer)
    add_tensors(writer, config, folder)

    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    repository, target = sys.argv[1], Path(sys.argv[2])
    # The file gets its name only when it is whole, so an interrupted run is not taken for a finished one.
    with TemporaryDirectory(dir=target.parent) as work:
        snapshot_download(repository, allow_patterns=FILES, local_dir=work)
        convert(Path(work), Path(work, target.name))
        Path(work, target.name).rename(target)
