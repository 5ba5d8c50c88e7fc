"""What a reader of the printed page would see, in each format."""

import io
import zipfile

import openpyxl
import pptx
import pytest
from fpdf import FPDF
from lxml import etree

from feedback_engine.reading import parse_document, read_table
from feedback_engine.reading.structure import with_structure
from feedback_engine.slides.deck import read_deck


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def docx(body, **parts):
    files = {f"word/{name}.xml": f"<{name}>{xml}</{name}>" for name, xml in parts.items()}
    return "a.docx", zipped({"word/document.xml": f"<document>{body}</document>", **files})


def run(text, setting=""):
    return f"<r><rPr>{setting}</rPr><t>{text}</t></r>"


def para(text, setting=""):
    return f"<p><pPr>{setting}</pPr>{run(text)}</p>"


def odt(body, **styles):
    named = "".join(f'<style name="{name}"><p {how}/></style>' for name, how in styles.items())
    content = f"<c><styles>{named}</styles><body><text>{body}</text></body></c>"
    return "a.odt", zipped({"mimetype": "opendocument.text", "content.xml": content})


def pdf(*pages):
    """Each line is its height on the page, its size and its HTML."""
    document = FPDF()
    for lines in pages:
        document.add_page()
        for height, size, html in lines:
            document.set_font("Times", size=size)
            document.set_y(height)
            document.write_html(html)
    return "a.pdf", bytes(document.output())


def read(file):
    document = with_structure(parse_document(*file))
    return document.text, [(one.kind, document.text_of(one)) for one in document.regions]


UP, DOWN = '<vertAlign val="superscript"/>', '<vertAlign val="subscript"/>'
SCRIPTED = [
    docx(
        f"<p>{run('By 1850')}{run('3', UP)}{run(' it held 10')}{run('6', UP)}{run(' t of CO')}"
        f"{run('2', DOWN)}{run(' or so', '<strike/>')}{run(' on the 4')}{run('th', UP)}"
        f"{run('.')}</p>"
    ),
    odt(
        '<p>By 1850<span style-name="a">3</span> it held 10<span style-name="a">6</span> t of CO'
        '<span style-name="b">2</span><span style-name="c"> or so</span> on the 4th.</p>',
        a='text-position="super 58%"',
        b='text-position="-33% 58%"',
        c='text-line-through-style="solid"',
    ),
    (
        "a.rtf",
        rb"{\rtf1 By 1850{\super 3} it held 10\super 6\nosupersub  t of CO{\sub 2}{\v  or}"
        rb"\strike  so\strike0  {\field{\*\fldinst HYPERLINK x}{\fldrslt on}} the 4{\super th}.}",
    ),
    (
        "a.html",
        b"<style>.c1{vertical-align:super}</style><p>By 1850<sup><a>[3]</a></sup> it held 10"
        b'<span class="c1">6</span> t of CO<sub>2</sub><s> or</s><i hidden> so</i> on the 4th.',
    ),
    ("a.md", b"By 1850[^3] it held 10<sup>6</sup> t of CO<sub>2</sub> ~~or so~~ on the 4th."),
    pdf([(20, 12, "By 1850<sup>3</sup> it held 10<sup>6</sup> t of CO<sub>2</sub> on the 4th.")]),
]


@pytest.mark.parametrize("file", SCRIPTED, ids=lambda file: file[0])
def test_scripts_keep_their_meaning_and_unseen_words_are_left_out(file):
    assert read(file) == ("By 1850³ it held 10⁶ t of CO₂ on the 4th.", [("citation", "³")])


STYLED = [
    docx(
        para("Why we eat.", '<pStyle val="Titre1"/>')
        + para("eggs", '<numPr><numId val="2"/></numPr>')
        + para("We was poor.", '<pStyle val="Mine"/>')
        + f"<tbl><tr><tc>{para('mass')}</tc></tr></tbl>{para('That is all.')}",
        styles='<style styleId="Titre1"><name val="heading 1"/></style>'
        '<style styleId="Mine"><basedOn val="Quote"/></style>',
    ),
    odt(
        "<h>Why we eat.</h><list><list-item><p>eggs</p></list-item></list>"
        '<p style-name="Quotations">We was poor.</p>'
        "<table><table-cell><p>mass</p></table-cell></table><p>That is all.</p>"
    ),
    ("a.md", b"# Why we eat.\n\n- eggs\n\n> We was poor.\n\n| mass |\n|---|\n\nThat is all."),
]


@pytest.mark.parametrize("file", STYLED, ids=lambda file: file[0])
def test_a_files_styles_give_its_regions(file):
    assert read(file)[1] == [
        ("heading", "Why we eat."),
        ("lead_in", "Why we eat."),
        ("item", "eggs"),
        ("quotation", "We was poor."),
        ("table", "mass"),
    ]


INTERRUPTED = [
    docx(
        f"<p>{run('Otters sw')}<r><txbxContent>{para('A box.')}</txbxContent></r>{run('im.')}"
        '<r><footnoteReference id="7"/></r></p>',
        footnotes=f'<footnote id="7">{para("They dive too.")}</footnote>',
    ),
    odt(
        "<p>Otters sw<frame><text-box><p>A box.</p></text-box></frame>im.<note>"
        "<note-citation>1</note-citation><note-body><p>They dive too.</p></note-body></note></p>"
    ),
    (
        "a.rtf",
        rb"{\rtf1 Otters sw{\shp{\*\shpinst{\shptxt A box.\par}}}im.{\super\chftn}"
        rb"{\footnote\pard\plain{\super\chftn}They dive too.}\par}",
    ),
]


@pytest.mark.parametrize("file", INTERRUPTED, ids=lambda file: file[0])
def test_a_text_box_and_a_note_are_paragraphs_of_their_own(file):
    assert read(file) == (
        "Otters swim.¹\n\nA box.\n\n¹ They dive too.",
        [("citation", "¹"), ("note", "¹ They dive too.")],
    )


def test_a_pdfs_footnote_waits_for_the_sentence_that_runs_over_the_page():
    start = "The otters that live along this stretch of the river are counted every spring by"
    file = pdf([(20, 12, start), (250, 9, "1 They dive too.")], [(20, 12, "some volunteers.")])
    assert read(file)[0] == f"{start} some volunteers.\n\n¹ They dive too."


def test_an_indented_paragraph_that_is_introduced_is_a_quotation():
    file = docx(para("Her diary tells of hunger:") + para("We was poor.", '<ind left="720"/>'))
    assert read(file)[1] == [("quotation", "We was poor.")]


def test_a_style_on_the_whole_essay_hides_nothing():
    assert read(docx(para("Whales are fish.", '<pStyle val="Title"/>')))[1] == []


def test_contents_and_placeholders_are_not_the_pupils_words():
    placeholder = f"<sdt><sdtPr><showingPlcHdr/></sdtPr>{para('Type here.')}</sdt>"
    file = docx(para("Otters 2", '<pStyle val="toc 1"/>') + placeholder + para("Otters swim."))
    assert read(file)[0] == "Otters swim."


def test_equations_and_symbols_become_text():
    word = (
        f"<oMath><f><num>{run('a+1')}</num><den>{run('2')}</den></f>{run('=')}"
        f"<rad><deg/><e><sSup><e>{run('x')}</e><sup>{run('3')}</sup></sSup></e></rad></oMath>"
        f'{run(" at 9")}<r><sym font="Symbol" char="F0B0"/></r>'
    )
    web = (
        "<math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mn>2</mn></mfrac><mo>=</mo>"
        "<msqrt><msup><mi>x</mi><mn>3</mn></msup></msqrt></math> at 9<sup>o</sup>"
    )
    for file in (docx(f"<p>{word}</p>"), ("a.html", web.encode())):
        assert read(file)[0] == "(a+1)/2=√x³ at 9°"


def test_an_emoji_in_rtf_is_one_character():
    assert read(("a.rtf", rb"{\rtf1\uc1 We won \u-10179?\u-8704?.}"))[0] == "We won 😀."


def save_as_strict(office_file, path):
    office_file.save(path)
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    for family in (b"officeDocument", b"spreadsheetml", b"presentationml", b"drawingml"):
        usual = b"schemas.openxmlformats.org/%s/2006" % family
        parts = {k: v.replace(usual, b"purl.oclc.org/ooxml/" + family) for k, v in parts.items()}
    path.write_bytes(zipped(parts))
    return path


def test_a_strict_workbook_with_a_far_coloured_cell_is_read_narrowly(tmp_path):
    workbook = openpyxl.Workbook()
    for row in (["id", "text"], ["a", "Otters swim."]):
        workbook.active.append(row)
    workbook.active["XFD1"].fill = openpyxl.styles.PatternFill("solid", "FFFF00")
    table = read_table(save_as_strict(workbook, tmp_path / "a.xlsx"), ["id"])
    assert [row.cells for row in table.rows] == [{"id": "a", "text": "Otters swim."}]


def test_a_strict_deck_is_read_with_its_equations(tmp_path):
    deck = pptx.Presentation()
    title = deck.slides.add_slide(deck.slide_layouts[5]).shapes.title
    title.text = "Area is "
    power = f"<m xmlns='urn:m'><sSup><e>{run('𝑟')}</e><sup>{run('2')}</sup></sSup></m>"
    next(title.element.iter("{*}p")).append(etree.fromstring(power))
    choice = etree.SubElement(title.element.getparent(), "{urn:c}AlternateContent")
    etree.SubElement(choice, "{urn:c}Choice").append(title.element)
    (slide,) = read_deck(save_as_strict(deck, tmp_path / "a.pptx"))
    assert slide.title == "Area is r²"
