"""Verdicts that the entailment model judges, where no proof can be had."""
