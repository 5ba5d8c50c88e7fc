"""Verdicts that HermiT proves."""
