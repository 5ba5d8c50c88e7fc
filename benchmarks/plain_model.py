"""Print the seconds that a published entailment model takes in PyTorch, on one thread.

It reads {"model": NAME, "pairs": [[premise, hypothesis], ...]} from standard input. speed.py runs
it in an environment of its own, since `transformers` needs an older `tokenizers` than the engine.
"""

import json
import sys
import time

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

task = json.load(sys.stdin)
torch.set_num_threads(1)
tokenizer = AutoTokenizer.from_pretrained(task["model"])
model = AutoModelForSequenceClassification.from_pretrained(task["model"], dtype=torch.bfloat16)
with torch.inference_mode():
    model(**tokenizer(*task["pairs"][0], return_tensors="pt"))
    start = time.perf_counter()
    for pair in task["pairs"]:
        model(**tokenizer(*pair, return_tensors="pt"))
print(time.perf_counter() - start)
