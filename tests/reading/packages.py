"""The least that makes a Word, PowerPoint, LibreOffice or e-book file, around some markup."""

import io
import zipfile


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def links(*targets):
    """Each target is a kind and a member. Its link's id is its place among them."""
    each = (
        f'<Relationship Id="{number}" Type="/{kind}" Target="{member}"/>'
        for number, (kind, member) in enumerate(targets)
    )
    return f"<all>{''.join(each)}</all>"


def word(markup, *parts):
    """Each part is a kind, a member and its content."""
    return {
        "_rels/.rels": links(("officeDocument", "main.xml")),
        "_rels/main.xml.rels": links(*(part[:2] for part in parts)),
        "main.xml": markup,
    } | {member: content for _, member, content in parts}


def slides(markup, count=1):
    order = "".join(f'<sldId id="{n}"/>' for n in range(count))
    return word(f"<all>{order}</all>", *[("slide", "slide.xml", markup)] * count)


def odt(markup):
    return {"META-INF/manifest.xml": "<a/>", "content.xml": markup}


def book(*chapters, guide=""):
    items = "".join(
        f'<item id="{n}" href="{n}.html" media-type="html"/><itemref idref="{n}"/>'
        for n in range(len(chapters))
    )
    package = {
        "META-INF/container.xml": '<rootfile full-path="book"/>',
        "book": f"<a>{items}{guide}</a>",
    }
    return package | {f"{n}.html": chapter for n, chapter in enumerate(chapters)}
