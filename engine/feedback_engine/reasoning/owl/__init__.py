"""HermiT, and ontologies written in OWL."""

from feedback_engine.reasoning.owl.hermit import Hermit
from feedback_engine.reasoning.owl.judge import OntologyJudge, load_judges
from feedback_engine.reasoning.owl.loading.loader import load_ontology
from feedback_engine.reasoning.owl.modules import Modules
from feedback_engine.reasoning.owl.ontology import Ontology
from feedback_engine.reasoning.owl.process import RefusedError
from feedback_engine.reasoning.owl.syntax import THING, XSD, Axiom, Expression

__all__ = [
    "THING",
    "XSD",
    "Axiom",
    "Expression",
    "Hermit",
    "Modules",
    "Ontology",
    "OntologyJudge",
    "RefusedError",
    "load_judges",
    "load_ontology",
]
