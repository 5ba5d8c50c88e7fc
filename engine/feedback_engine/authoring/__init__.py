"""Tools for those who write knowledge: start it, check it, try it, draft it and export it."""
