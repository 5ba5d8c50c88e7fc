"""Views of a report: for the terminal, for programs, for a gradebook and, in `pages`, the web."""

from feedback_engine.rendering.gradebook import for_excel, gradebook, gradebook_row
from feedback_engine.rendering.records import json_array, json_lines
from feedback_engine.rendering.terminal import terminal_text

__all__ = ["for_excel", "gradebook", "gradebook_row", "json_array", "json_lines", "terminal_text"]
