"""One way to run an ONNX model, on the processor. No result depends on the number of threads."""

from pathlib import Path

import onnxruntime


def open_session(
    model: Path, weights: Path | None = None, threads: int = 1
) -> onnxruntime.InferenceSession:
    """`weights` is the folder of a graph's external data, if that is not beside the graph."""
    onnxruntime.disable_telemetry_events()  # Windows's event tracing; the package sets the rest
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.inter_op_num_threads = threads, 1
    options.log_severity_level = 3
    # Threads that spin while they wait take twice the time as soon as the machine is busy.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    if weights:
        setting = "session.model_external_initializers_file_folder_path"
        options.add_session_config_entry(setting, str(weights))
    graph = model.read_bytes() if weights else str(model)
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
