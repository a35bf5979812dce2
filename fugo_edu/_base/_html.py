"""The shell of every HTML page that fugo_edu writes."""


def html_page(lang: str, title: str, head: str, body: str) -> str:
    """A whole page. ``title``, ``head`` and ``body`` are HTML, so escape any text in them."""
    return (
        f'<!doctype html>\n<html lang="{lang}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        f"<title>{title}</title>\n{head}</head>\n<body>{body}</body></html>\n"
    )
