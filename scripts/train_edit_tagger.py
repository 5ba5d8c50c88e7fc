"""Retrain rules/writing/edit_tagger.onnx. It needs PyTorch, and about 20 minutes on one core.

Each round has fresh slips. Since few words hold one, the network also learns to name each word's
part of speech, and to guess it from its neighbours alone (Rei 2017).

Usage: python scripts/train_edit_tagger.py TAGGED_FILE   (from edited_text.py)
"""

import gc
import random
import sys
import time
from collections import Counter, defaultdict
from itertools import chain

import numpy as np
import onnx
import torch
from edited_text import read_tagged
from generate_slips import passages
from huggingface_hub import hf_hub_download
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import nn
from torch.nn import functional

from feedback_engine.writing import dictionary, ngrams
from feedback_engine.writing.edit_tagger import CUES, KEEP, SHAPES, TAGGER_FILE, encode

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH, STATE, LEARNT_WORDS, GUESSED_WORDS, MOST_CLASSES = 128, 160, 3000, 150, 256
ROUNDS, WORDS_A_BATCH, RATE, WARM_UP = 5, 2048, 4e-3, 0.01
BEFORE = ("a", "the", "to", "of", "is", "very", "have", "many", "much", "they", "he", "be")
AFTER = ("of", "to", "the", "in", "on", "for", "with", "about", "that", "is", "are", ngrams.END)


def choose_vocabulary(corpus) -> list[str]:
    """The commonest first."""
    counts = Counter(text.lower() for sentence in corpus for text, _ in sentence)
    listed = chain(*map(dictionary.suggestible, "abcdefghijklmnopqrstuvwxyz"))
    usual = {word for word in listed if dictionary.rarity(word) and ngrams.frequency(word) > -6.2}
    usual |= {word for word, count in counts.items() if count > 5 and not word[0].isdigit()}
    return [*SHAPES, *sorted(usual - {*SHAPES}, key=lambda word: (-counts[word], word))]


def habits(word: str) -> list[float]:
    """Which forms a word can be, how common its other forms are, and what company it keeps."""
    alone = ngrams.frequency(word)
    others = (dictionary.inflect(word, tag) for tag in ("NN", "NNS", "VB", "VBN", "VBG"))
    return [
        word.endswith("'s"),
        *(dictionary.base_form(word, tag) is not None for tag in dictionary.FORM_TAGS),
        *(ngrams.frequency(other) - alone if other else 0 for other in others),
        *(ngrams.log_probability([word], [other]) - alone for other in BEFORE),
        *(ngrams.log_probability([other], [word]) - ngrams.frequency(other) for other in AFTER),
    ]


def described(vocabulary: list[str]) -> torch.Tensor:
    """What is known of each word before training: its habits, and the mean vector of its pieces."""
    tokenizer = Tokenizer.from_file(hf_hub_download(PRETRAINED, "tokenizer.json")).compile()
    weights = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
    table = weights["embeddings.word_embeddings.weight"]
    pieces = (tokenizer.encode(word, padding=None).ids[1:-1] for word in vocabulary)
    vectors = torch.stack([table[ids].mean(0) for ids in pieces])
    vectors = functional.normalize(vectors - vectors.mean(0)) * 8
    return torch.cat([vectors, torch.tensor([habits(word) for word in vocabulary])], 1)


class Tagger(nn.Module):
    """One output says whether a word needs an edit, and the others which, if it does."""

    def __init__(self, known):
        super().__init__()
        self.known = known
        self.project = nn.Linear(known.size(1), WIDTH)
        self.learnt = nn.Embedding(LEARNT_WORDS + 1, WIDTH, padding_idx=LEARNT_WORDS)
        self.learnt.weight.data *= 0.1
        self.cues = nn.Linear(CUES, WIDTH, bias=False)
        self.lower = nn.LSTM(WIDTH, STATE, bidirectional=True)
        self.upper = nn.LSTM(2 * STATE, WIDTH, bidirectional=True)
        self.mix = nn.Linear(2 * STATE + 3 * WIDTH, 2 * WIDTH)
        self.edits, self.tags = (nn.Linear(2 * WIDTH, MOST_CLASSES) for _ in range(2))
        self.guess = nn.Linear(2 * STATE, MOST_CLASSES)
        self.edits.bias.data[0] = -2.5

    def vectors(self, words):
        return self.project(self.known[words]) + self.learnt(words.clamp(max=LEARNT_WORDS))

    def states(self, vectors, cues):
        inputs = vectors + self.cues(cues)
        lower = self.lower(inputs)[0]
        return lower, self.mix(torch.cat([inputs, lower, self.upper(lower)[0]], -1)).relu()

    def losses(self, words, cues, edits, tags, guesses):
        with torch.autocast("cpu", torch.bfloat16):
            lower, top = self.states(self.vectors(words), cues)
            scores, named = self.edits(top).float(), self.tags(top)
            guessed = self.guess(torch.cat([lower[:-2, :, :STATE], lower[2:, :, STATE:]], -1))
        slipped = edits > 0
        total = {"reduction": "sum"}
        losses = [
            functional.binary_cross_entropy_with_logits(scores[..., 0], slipped.float(), **total),
            functional.cross_entropy(scores[slipped][:, 1:], edits[slipped] - 1, **total),
            functional.cross_entropy(named.flatten(0, 1).float(), tags.flatten(), **total),
            functional.cross_entropy(
                guessed.flatten(0, 1).float(), guesses[1:-1].flatten(), **total
            ),
        ]
        return torch.stack(losses) / WORDS_A_BATCH


class Finished(nn.Module):
    """The tagger for one sentence, with every word's vector worked out."""

    def __init__(self, tagger, edits):
        super().__init__()
        self.tagger, self.edits = tagger, edits
        self.table = nn.Embedding.from_pretrained(tagger.vectors(torch.arange(len(tagger.known))))

    def forward(self, words, cues):
        top = self.tagger.states(self.table(words)[:, None], cues[:, None])[1]
        scores = self.tagger.edits(top)[:, 0, : self.edits]
        faulty = scores[:, :1].sigmoid()
        return torch.cat([1 - faulty, faulty * scores[:, 1:].softmax(-1)], -1)


def numbering(*first):
    numbers = defaultdict(lambda: len(numbers), {name: at for at, name in enumerate(first)})
    return numbers


def batches(corpus, vocabulary, edits, tags, guesses):
    """Sentences of one length in columns, so that nothing is padded."""
    by_length = defaultdict(list)
    for passage in passages(corpus):
        by_length[len(passage)].append(passage)
    groups = []
    for length, same in by_length.items():
        parts = round(len(same) * length / WORDS_A_BATCH) * (length > 2)
        groups += [same[part::parts] for part in range(parts)]
    random.shuffle(groups)
    for done, group in enumerate(groups):
        words, cues = encode([[token.text for token in one] for one in group], vocabulary)
        labels = [(edits[edit], tags[meant[1]], guesses[meant]) for _, edit, meant in chain(*group)]
        columns = words.astype(int), cues, *np.array(labels).T
        shaped = (one.reshape(len(group), -1, *one.shape[1:]).swapaxes(0, 1) for one in columns)
        yield done / len(groups), [torch.tensor(one).contiguous() for one in shaped]


def train(tagger, corpus, words):
    vocabulary = {word: number for number, word in enumerate(words)}
    edits, tags, classes = numbering(KEEP), numbering(), numbering()
    guesses = {
        (text, tag): classes[text.lower() if text.lower() in words[:GUESSED_WORDS] else tag[:4]]
        for text, tag in sorted(set(chain(*corpus)))
    }
    optimiser = torch.optim.AdamW(tagger.parameters(), RATE, (0.9, 0.98), 1e-8, 0.03, fused=True)
    for round_ in range(ROUNDS):
        random.shuffle(corpus)
        seen = []
        for share, batch in batches(corpus, vocabulary, edits, tags, guesses):
            done = (round_ + share) / ROUNDS
            optimiser.param_groups[0]["lr"] = RATE * min(done / WARM_UP, 1, (1 - done) / 0.8)
            losses = tagger.losses(*batch)
            (losses @ torch.tensor([1, 0.6, 0.1, 0.1])).backward()
            nn.utils.clip_grad_norm_(tagger.parameters(), 0.5, foreach=True)
            optimiser.step()
            optimiser.zero_grad()
            seen.append(losses.tolist())
            if len(seen) % 100 == 0:
                print(f"{done:.1%}, {time.process_time():.0f} s", np.mean(seen[-100:], 0).round(4))
        export(tagger, list(edits), words)


def export(tagger, edits, words):
    inputs = torch.ones(9, dtype=torch.int32), torch.zeros(9, CUES)
    axes = {"words": {0: "length"}, "cues": {0: "length"}}
    finished = Finished(tagger, len(edits))
    torch.onnx.export(
        finished, inputs, TAGGER_FILE, input_names=[*axes], dynamic_axes=axes, dynamo=False
    )
    # Seven bits, for processors that add pairs of eight-bit products in sixteen bits.
    rounding = {"per_channel": True, "reduce_range": True, "weight_type": QuantType.QInt8}
    quantize_dynamic(TAGGER_FILE, TAGGER_FILE, nodes_to_exclude=["/cues/MatMul"], **rounding)
    model = onnx.load(TAGGER_FILE)
    onnx.helper.set_model_props(model, {"edits": " ".join(edits), "vocabulary": " ".join(words)})
    onnx.save(model, TAGGER_FILE)
    tagger.train()


def main(tagged_file: str) -> None:
    random.seed(0)
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    gc.disable()  # millions of tuples, and no cycles
    corpus = read_tagged(tagged_file)
    words = choose_vocabulary(corpus)
    train(Tagger(described(words)), corpus, words)


if __name__ == "__main__":
    main(*sys.argv[1:])
