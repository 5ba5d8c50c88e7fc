"""HermiT, and ontologies written in OWL."""

from feedback_engine.ontology.hermit import Hermit, RefusedError
from feedback_engine.ontology.loading.loader import load_ontology
from feedback_engine.ontology.modules import Modules
from feedback_engine.ontology.ontology import Ontology
from feedback_engine.ontology.syntax import THING, XSD, Axiom, Expression

__all__ = [
    "THING",
    "XSD",
    "Axiom",
    "Expression",
    "Hermit",
    "Modules",
    "Ontology",
    "RefusedError",
    "load_ontology",
]
