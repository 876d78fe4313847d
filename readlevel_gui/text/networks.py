"""Opening the ONNX networks and their tokenizers."""

import os
from pathlib import Path
from typing import TypeAlias

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read once, on import.

import onnxruntime
from tokenizers import Tokenizer

onnxruntime.disable_telemetry_events()  # On Windows, the variable is not enough.

MOST_TOKENS = 320

Network: TypeAlias = onnxruntime.InferenceSession


def open_network(path: Path | bytes) -> Network:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Leaves a core to the window.
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(
        path,
        options,
        providers=["CPUExecutionProvider"],
        disabled_optimizers=["SkipLayerNormFusion"],  # Slower than the two steps that it joins.
    )


def open_tokenizer(path: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_str(path.read_text("utf-8"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    return tokenizer
