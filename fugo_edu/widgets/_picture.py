"""Still pictures, for notebooks that are saved, exported or viewed without a kernel."""

import re
from html import escape
from urllib.parse import quote

from .._i18n import say


def still_image(svg: str, description: str, lang: str) -> str:
    """An image rather than inline SVG, which viewers strip from notebooks they do not trust."""
    # Browsers encode the rest themselves, and encoding Japanese here would triple its size.
    source = re.sub(r'[#%&"]', lambda found: quote(found[0]), svg)
    # Lazy, or the page would decode the hidden copy before it painted the widget.
    attributes = f'style="max-width:100%" loading="lazy" alt="{escape(description)}"'
    return captioned(f'<img {attributes} src="data:image/svg+xml,{source}">', lang)


def captioned(picture: str, lang: str) -> str:
    return f"<div>{picture}<p><small>{say('board.still', lang)}</small></p></div>"
