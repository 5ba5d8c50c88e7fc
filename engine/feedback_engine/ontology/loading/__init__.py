"""Every ontology format becomes the same tuples, without touching the network."""
