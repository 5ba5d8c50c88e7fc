"""Reasons not to hold a lesson against a sentence. Each is a kind that the model gets wrong."""

from feedback_engine.degree import CERTAIN, Degree
from feedback_engine.facts.phrases import begins_another_thought
from feedback_engine.facts.quantities import parse_quantity
from feedback_engine.knowledge.keys import roots
from feedback_engine.knowledge.lessons import Lesson
from feedback_engine.knowledge.linking import Linker
from feedback_engine.knowledge.statement import IS, IS_A, Statement
from feedback_engine.language import lexicon
from feedback_engine.reasoning.paraphrase.exclusion import ASK
from feedback_engine.reasoning.paraphrase.likeness import Likeness
from feedback_engine.reasoning.paraphrase.vocabulary import listed

_NEARLY = 0.05


def reservations(like: Likeness) -> Degree:
    excuses = (
        _lacks_the_excess,
        _lists_several,
        _is_about_another,
        _is_about_one_place,
        _is_only_rounded,
        _names_only_a_place,
    )
    if any(excuse(like) for excuse in excuses):
        return Degree(indeterminacy=1)
    holds = like.entry.holds
    has_exceptions = isinstance(holds, Statement) and holds.usually
    return holds.degree & (ASK if has_exceptions or _spans_two_thoughts(like) else CERTAIN)


def _lacks_the_excess(like: Likeness) -> bool:
    """We do breathe out carbon dioxide: the misconception lies in its "only" or "mostly"."""
    said = {word.lower_ for word in like.clauses[0].sentence}
    wrong = set(like.misconception.lower().split())
    return bool(wrong & listed("excesses")) and not said & listed("excesses")


def _lists_several(like: Likeness) -> bool:
    """Air is not mostly oxygen, but it is mostly nitrogen and oxygen."""
    holds = like.entry.holds
    is_false = bool(like.misconception) or (isinstance(holds, Statement) and holds.negated)
    matched = [word for word in like.words if roots(word.text) & like.wanted]
    is_listed = bool(matched) and any(w not in matched for w in matched[-1].conjuncts)
    return is_false and is_listed and bool(like.wanted & roots("mostly mainly only"))


def _is_about_another(like: Likeness) -> bool:
    """What one thing is or did, another may too, unless it is a record or a named person's deed."""
    clause = like.clauses[0]
    if like.entry.roots.partition(" ")[0] not in like.missing:
        return False
    lacks_the_topic = bool(roots(like.topic.label) & like.missing)
    if like.misconception:
        return lacks_the_topic
    if clause.clause is None or clause.clause.subject.pos_ == "PRON":
        return True
    if not lacks_the_topic and clause.clause.subject.pos_ == "PROPN":
        return False
    knowledge, facts = like.sentence.knowledge, clause.within.facts
    subjects = (Linker(knowledge).exactly(facts[index].subject.words) for index in clause.facts)
    is_the_topic = any(like.topic in knowledge.lineage(t) for senses in subjects for t in senses)
    is_a_record = any(w.tag_ in {"JJS", "RBS"} or w.lower_ in {"first", "only"} for w in like.words)
    return (is_the_topic and lacks_the_topic) or not is_a_record


def _is_about_one_place(like: Likeness) -> bool:
    """ "The desert is always hot" may be true of the one in the story."""
    clause = like.clauses[0].clause
    if clause is None or clause.subject.left_edge.lower_ not in {"the", "this", "that", "these"}:
        return False
    noun = clause.subject.lemma_.lower()
    is_a_place = any(sense.field == "location" for sense in lexicon.senses(noun)[:1])
    holds = like.entry.holds
    wording = f"{holds.misconception} {holds.truth}" if isinstance(holds, Lesson) else f"{noun}s"
    return is_a_place and f"{noun}s" in wording.lower()


def _is_only_rounded(like: Likeness) -> bool:
    """ "70 percent" for "71 percent"; but a year that is nearly right is wrong."""
    said = (parse_quantity(w.text) for w in like.words if w.like_num and w.shape_ != "dddd")
    amounts = [amount.low for amount in said if amount]
    known = [amount.low for amount in map(parse_quantity, like.missing) if amount]
    return len(known) == 1 and any(abs(one - known[0]) <= _NEARLY * known[0] for one in amounts)


def _names_only_a_place(like: Likeness) -> bool:
    """Goats do not eat caves, but they may eat in caves."""
    holds = like.entry.holds
    if not isinstance(holds, Statement) or not holds.negated or holds.relation in {IS, IS_A}:
        return False
    verb, wording = roots(holds.wording), holds.wording.split()
    return any(
        word.dep_ == "prep" and word.lower_ not in wording and word.head == word.nbor(-1)
        for word in like.words
        if verb and word.i and roots(word.head.text) == verb
    )


def _spans_two_thoughts(like: Likeness) -> bool:
    """ "Perseus killed Medusa and Theseus the Minotaur" does not say who killed the Minotaur."""
    holds, own = like.entry.holds, like.clauses[0].own
    if isinstance(holds, Lesson) and " and " in (holds.misconception or holds.truth):
        return False  # it has the same two
    matched = [word.i for word in own if roots(word.text) & like.wanted]
    return any(
        map(begins_another_thought, own[0].doc[min(matched, default=0) : max(matched, default=0)])
    )
