from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_engine.facts.claims import extract_claims
from feedback_engine.facts.coreference import resolve
from feedback_engine.language.parsing import ParsedText, parse
from feedback_engine.language.stanza_conversion import to_doc, word_starts

BLOCKS = Path(__file__).with_name("english.conllu").read_text("utf-8").strip().split("\n\n")
TREES = {block.splitlines()[0].removeprefix("# text = "): block for block in BLOCKS}


def as_stanza_gives(block, text, at=0):
    """A sentence of CoNLL-U as `Document.to_dict` has it, placed in `text` from `at` on."""
    entries, inside = [], 0
    for line in block.splitlines()[1:]:
        number, form, lemma, upos, xpos, _, head, deprel, _, misc = line.split("\t")
        entry = {"id": tuple(map(int, number.split("-"))), "text": form}
        if number.isdigit():
            entry |= {"id": int(number), "lemma": lemma, "upos": upos, "xpos": xpos}
            entry |= {"head": int(head), "deprel": deprel}
        if inside:
            inside -= 1
        else:
            start = text.index(form, at)
            at, inside = start + len(form), 0 if number.isdigit() else 2
            ner = misc.split("|")[0].removeprefix("ner=") if "ner=" in misc else "O"
            entry |= {"start_char": start, "end_char": at, "ner": ner}
        entries.append(entry)
    return entries


def converted(text):
    return to_doc(text, [as_stanza_gives(TREES[text], text)])


def arcs(doc):
    return " ".join(f"{token}<{token.dep_}<{token.head}" for token in doc if not token.is_punct)


@pytest.mark.parametrize("text", TREES)
def test_a_tree_becomes_the_one_that_spacy_gives(text):
    assert arcs(converted(text)) == arcs(parse(text).doc)


@pytest.mark.parametrize("text", ["A whale is not a fish.", "Paris is the capital of France."])
def test_the_same_facts_come_from_either_parser(text):
    ours, theirs = (
        extract_claims(parsed, resolve(parsed), {}).facts
        for parsed in (ParsedText(text, converted(text)), parse(text))
    )
    assert ours
    assert [(fact.start, fact.end, fact.negated) for fact in ours] == [
        (fact.start, fact.end, fact.negated) for fact in theirs
    ]


def test_entities_and_noun_chunks_carry_over():
    doc = converted("Hamlet was written by William Shakespeare.")
    assert [(entity.text, entity.label_) for entity in doc.ents] == [
        ("William Shakespeare", "PERSON")
    ]
    assert [chunk.text for chunk in doc.noun_chunks] == ["Hamlet", "William Shakespeare"]


def test_a_token_that_its_words_do_not_spell_stays_whole():
    text = "Penguins dunno fly."
    block = TREES["Penguins don't fly."].replace("\tdon't\t", "\tdunno\t")
    doc = to_doc(text, [as_stanza_gives(block.replace("\tn't\t", "\tnot know\t"), text)])
    assert arcs(doc) == "Penguins<nsubj<fly dunno<aux<fly fly<ROOT<fly"


@pytest.mark.parametrize("text", ["", " \n "])
def test_a_text_without_words_is_kept(text):
    assert to_doc(text, []).text == text


def test_an_arabic_token_takes_the_tag_of_its_main_word():
    sentence = [
        {"id": (1, 2), "text": "والماء", "start_char": 0, "end_char": 6},
        {"id": 1, "text": "و", "upos": "CCONJ"},
        {"id": 2, "text": "الماء", "upos": "NOUN"},
        {"id": 3, "text": "يجري", "upos": "VERB", "start_char": 7, "end_char": 11},
    ]
    assert word_starts([sentence]) == [(0, "NOUN"), (7, "VERB")]


GAPS = st.text(" \n\t\xa0", min_size=1, max_size=3)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.tuples(GAPS, st.sampled_from([*TREES]), GAPS), min_size=1, max_size=4), GAPS)
def test_the_text_and_its_sentences_are_kept_whatever_the_white_space(parts, ending):
    text, sentences = "", []
    for before, sentence, between in parts:
        at = len(text)
        text += before + sentence.replace(" ", between)
        sentences.append(as_stanza_gives(TREES[sentence], text, at))
    doc = to_doc(text + ending, sentences)
    assert doc.text == text + ending
    assert len(ParsedText(doc.text, doc).sentences) == len(parts)
