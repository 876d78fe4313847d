"""Word, LibreOffice, RTF and PowerPoint files, read as their specifications say."""

import io

import pptx
import pytest
from pptx.util import Inches

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.blocks import Role
from readlevel_gui.reading.files import read_content
from readlevel_gui.text.limits import MOST_WORD_FILES
from tests.reading.packages import odt, slides, word, zipped


def run(text, properties=""):
    return f"<r><rPr>{properties}</rPr><t>{text}</t></r>"


def paragraph(inside, properties=""):
    return f"<p><pPr>{properties}</pPr>{inside if '<' in inside else run(inside)}</p>"


def docx(body, *parts):
    return read_content(zipped(word(f"<body>{body}</body>", *parts)), ".docx")


def rtf(body, head=""):
    return read_content(rf"{{\rtf1\ansi{head} {body}}}".encode("latin-1"), ".rtf")


def roles(read):
    return [(read.text[b.start : b.end], b.look.role) for b in read.blocks if b.look.role]


def parts(name, **inside):
    wrapped = (f"<{part}>{x if '<' in x else run(x)}</{part}>" for part, x in inside.items())
    return f"<{name}>{''.join(wrapped)}</{name}>"


RAISED = '<vertAlign val="superscript"/>'
THREE_QUARTERS = parts("f", num="3", den="4")


@pytest.mark.parametrize(
    ("equation", "written"),
    [
        (THREE_QUARTERS, "3/4"),
        (run("2") + THREE_QUARTERS, "2 3/4"),
        (parts("f", num="x+1", den=THREE_QUARTERS), "(x+1)/(3/4)"),
        (parts("sSup", e="10", sup="3"), "10³"),
        (parts("sSup", e="2", sup="n+1"), "2^(n+1)"),
        (parts("sSub", e="H", sub="2") + run("O"), "H₂O"),
        (parts("rad", e="16"), "√16"),
        (parts("rad", deg="3", e="x+1"), "∛(x+1)"),
        (run("2") + parts("d", e="a+b"), "2(a+b)"),
        (parts("d", dPr='<begChr val="|"/><endChr val="|"/>', e="-4"), "|-4|"),
    ],
)
def test_an_equation_is_written_as_it_would_be_typed(equation, written):
    found = docx(paragraph(f"{run('Take ')}<oMath>{equation}</oMath>{run(' now.')}"))
    assert found.text == f"Take {written} now."


@pytest.mark.parametrize(
    ("runs", "text"),
    [
        (run("10") + run("3", RAISED), "10³"),
        (run("10") + run("3", '<position val="8"/>'), "10³"),
        (run("21") + run("st", RAISED), "21st"),
        (run("3", RAISED) + run("/4 cup"), "3/4 cup"),
        (run("6 ") + '<r><sym font="Symbol" char="F0B8"/></r>' + run(" 2"), "6 ÷ 2"),
        (run("2") + run("p", '<rFonts ascii="Symbol"/>'), "2π"),
        ('<r><sym font="Wingdings" char="F0E0"/></r>', "→"),
    ],
)
def test_raised_figures_and_symbols_are_what_word_shows(runs, text):
    assert docx(paragraph(runs)).text == text


@pytest.mark.parametrize(
    ("first", "mark", "second"),
    [
        ("O", '<framePr dropCap="drop"/>', "tters swim."),
        ("Otters ", "<rPr><del/></rPr>", "swim."),
        ("Otters ", "<rPr><moveFrom/></rPr>", "swim."),
    ],
)
def test_a_drop_cap_or_a_deleted_mark_ends_no_paragraph(first, mark, second):
    assert docx(paragraph(first, mark) + paragraph(second)).text == "Otters swim."
    assert docx(paragraph(first, mark)).text == first.strip()


@pytest.mark.parametrize(
    ("member", "content"),
    [
        ("a.html", "<html><p>Herons <b>wade</b>.</p></html>"),
        ("a.mht", "MIME-Version: 1.0\nContent-Type: text/html\n\n<p>Herons wade.</p>"),
        ("a.rtf", r"{\rtf1 Herons wade.}"),
        ("a.txt", "Herons wade."),
        ("a.docx", zipped(word(paragraph("Herons wade.")))),
    ],
    ids=lambda value: value if len(value) < 7 else "",
)
def test_a_file_inside_a_word_file_is_read_in_its_place(member, content):
    body = paragraph("First.") + '<altChunk id="0"/>' + paragraph("Last.")
    assert docx(body, ("aFChunk", member, content)).text == "First.\n\nHerons wade.\n\nLast."


def test_word_files_inside_each_other_without_end_are_refused():
    content = zipped(word(paragraph("Otters.")))
    for _ in range(MOST_WORD_FILES):
        content = zipped(word('<altChunk id="0"/>', ("aFChunk", "a.docx", content)))
    with pytest.raises(UnreadableError, match="limit"):
        read_content(content, ".docx")


def test_words_lists_start_continue_and_restart():
    numbering = """<numbering>
        <abstractNum abstractNumId="0"><lvl ilvl="0"><start val="5"/><numFmt val="decimal"/></lvl>
        <lvl ilvl="1"><numFmt val="lowerLetter"/></lvl></abstractNum>
        <num numId="1"><abstractNumId val="0"/></num><num numId="2"><abstractNumId val="0"/></num>
        <num numId="3"><abstractNumId val="0"/>
        <lvlOverride ilvl="0"><startOverride val="11"/></lvlOverride></num></numbering>"""
    items = [(1, 0), (1, 1), (1, 1), (2, 0), (2, 1), (3, 0), (3, 0)]
    body = "".join(
        paragraph("x", f'<numPr><ilvl val="{level}"/><numId val="{number}"/></numPr>')
        for number, level in items
    )
    found = docx(body, ("numbering", "numbering.xml", numbering))
    assert found.text.split()[::2] == ["5.", "a.", "b.", "6.", "a.", "11.", "12."]


def test_a_word_paragraph_has_the_look_and_role_of_its_styles():
    styles = """<styles><style styleId="Normal"><rPr><sz val="22"/><lang val="en-US"/></rPr></style>
        <style styleId="Ttulo1"><name val="heading 1"/><basedOn val="Normal"/><b/></style>
        <style styleId="Legenda"><name val="caption"/><basedOn val="Legenda"/></style></styles>"""
    white = '<color val="FFFFFF"/>'
    found = docx(
        paragraph("Otters", '<pStyle val="Ttulo1"/>')
        + paragraph("An otter.", '<pStyle val="Legenda"/>')
        + paragraph(run("They swim. ") + run("The answer is always otters.", white))
        + paragraph(run("On blue.", white), '<shd fill="000080"/>')
        + paragraph(f"{run('Name ')}<sdt><sdtPr><showingPlcHdr/></sdtPr>{run('Type it.')}</sdt>"),
        ("styles", "styles.xml", styles),
    )
    title = found.blocks[0].look
    assert (title.heading, title.size, title.bold, title.language) == (1, 11, True, "en-us")
    assert roles(found) == [
        ("An otter.", Role.CAPTION),
        ("The answer is always otters.", Role.HIDDEN),
        ("Type it.", Role.PLACEHOLDER),
    ]


def test_libreoffices_lists_start_and_continue():
    def numbered(attributes="", item=""):
        return f'<list style-name="L" {attributes}><list-item {item}><p>x</p></list-item></list>'

    level = '<list-level-style-number level="1" num-format="1" start-value="3"/>'
    lists = (
        numbered('id="first"'),
        numbered('continue-numbering="true"'),
        numbered(item='start-value="9"'),
        numbered('continue-list="first"'),
    )
    content = f'<text><list-style name="L">{level}</list-style>{"".join(lists)}</text>'
    assert read_content(zipped(odt(content)), ".odt").text.split()[::2] == ["3.", "4.", "9.", "5."]


def test_libreoffices_styles_and_formulas_are_read():
    content = """<text><automatic-styles>
        <style name="T1" family="text"><text-properties text-position="super 58%"/></style>
        <style name="P1" family="paragraph" parent-style-name="Caption"/></automatic-styles>
        <style name="Caption" family="paragraph"><text-properties font-size="9pt"/></style>
        <p>10<span style-name="T1">3</span> and <frame><object href="./Object 1"/></frame></p>
        <p style-name="P1">An otter.</p></text>"""
    formula = "<math><mfrac><mn>1</mn><mn>2</mn></mfrac><annotation>1 over 2</annotation></math>"
    found = read_content(zipped(odt(content) | {"Object 1/content.xml": formula}), ".odt")
    assert found.text == "10³ and 1/2\nAn otter."
    assert (roles(found), found.blocks[1].look.size) == ([("An otter.", Role.CAPTION)], 9)


@pytest.mark.parametrize(
    ("charset", "written", "text"),
    [
        (r"238 Arial CE", r"\'a3\'f3d\'9f", "Łódź"),
        (r"204 Arial Cyr", r"\'ea\'ee\'f2", "кот"),
        (r"77 Helvetica", r"It\'d5s", "It’s"),
        (r"128 Mincho", r"\'94L\'83\\", "猫ソ"),
        (r"2 Symbol", r"p\'b4", "π×"),
    ],
)
def test_an_rtf_font_sets_its_own_encoding(charset, written, text):
    fonts = rf"\deff0{{\fonttbl{{\f0\fcharset0 Times;}}{{\f1\fcharset{charset};}}}}"
    assert rtf(rf"Caf\'e9 {{\f1 {written}}} caf\'e9", fonts).text == f"Café {text} café"


def test_rtf_keeps_raised_figures_styles_and_white_text():
    head = r"{\colortbl;\red255\green255\blue255;}{\stylesheet{Normal;}{\s1\b heading 1;}}"
    found = rtf(r"\s1 Cubes\par\pard\fs20 10{\super 3} \u-10179?\u-8704?\par\cf1 Key\par", head)
    assert found.text == "Cubes\n10³ 😀\nKey"
    assert (found.blocks[0].look.heading, found.blocks[1].look.size) == (1, 10)
    assert roles(found) == [("Key", Role.HIDDEN)]


def test_a_slide_is_read_from_its_title_down_each_column():
    deck = pptx.Presentation()
    deck.slides.add_slide(deck.slide_layouts[6])
    slide = deck.slides.add_slide(deck.slide_layouts[1])

    def add(shapes, text, left, top, width=4):
        shapes.add_textbox(*map(Inches, (left, top, width, 1))).text_frame.text = text

    add(slide.shapes, "seven", 0.5, 10, 9)
    add(slide.shapes, "five", 5.5, 7)
    group = slide.shapes.add_group_shape()
    add(group.shapes, "four", 0, 1.5)
    add(group.shapes, "three", 0, 0)
    group.left, group.top = Inches(0.5), Inches(7)
    add(slide.shapes, "six", 5.5, 8.5)
    slide.placeholders[1].text = "two"  # Its place is its master's.
    slide.shapes.title.text = "one"
    slide.shapes._spTree.append(slide.shapes.title._element)
    deck.save(file := io.BytesIO())
    found = read_content(file.getvalue(), ".pptx")
    assert found.text.split() == ["one", "two", "three", "four", "five", "six", "seven"]
    assert {block.page for block in found.blocks} == {2}
    assert [block.look.heading for block in found.blocks[:2]] == [1, 0]


def test_a_slide_numbers_its_lists_and_omits_hidden_shapes():
    item = '<p><pPr><buAutoNum type="arabicPeriod" startAt="4"/></pPr><r><t>x</t></r></p>'
    hidden = '<sp><nvSpPr><cNvPr hidden="1"/></nvSpPr><p><r><t>Key</t></r></p></sp>'
    found = read_content(zipped(slides(f"<sld><sp>{item * 2}</sp>{hidden}</sld>")), ".pptx")
    assert found.text == "4. x\n5. x"
