"""Small pictures for questions and lessons."""

import base64

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="
)
SVG = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200" width="200" height="200">'
    b'<g fill="none" stroke="black"><circle cx="100" cy="100" r="45"/>'
    b'<circle cx="100" cy="100" r="85"/></g><circle cx="100" cy="100" r="16"/>'
    b'<circle cx="55" cy="100" r="7"/><circle cx="145" cy="100" r="7"/>'
    b'<circle cx="100" cy="15" r="7"/></svg>'
)
