"""The XML inside Office and OpenDocument files.

Namespaces are ignored, since the strict and the usual Office formats differ only in them.
"""

import io
from xml.etree.ElementTree import Element, fromstring

from defusedxml.ElementTree import iterparse


def parse_xml(xml: bytes) -> Element:
    """defusedxml is slow, so it reads only up to the root: no entity can be declared after that."""
    next(iterparse(io.BytesIO(xml), ["start"]))
    return fromstring(xml)


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def attribute(element: Element | None, name: str) -> str:
    items = () if element is None else element.attrib.items()
    return next((value for key, value in items if key.rpartition("}")[2] == name), "")
