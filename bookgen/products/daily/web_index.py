"""index.html: today's playable page, with a list of the earlier ones. The reader's own clock says which
day it is, so pages can be put on the web ahead of their dates."""

import json
from base64 import b64encode
from collections.abc import Mapping
from datetime import date
from hashlib import sha256
from html import escape
from urllib.parse import quote

from bookgen.products.daily.wording import Wording

_STYLE = """
html { height: 100%; color-scheme: light dark; font: 16px/1.4 system-ui, sans-serif; }
body { display: flex; flex-direction: column; height: 100%; margin: 0; }
details { border-bottom: 1px solid #8886; }
summary { padding: 0.7em 1em; cursor: pointer; font-weight: 600; }
ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(17em, 1fr)); max-height: 40vh;
  margin: 0; padding: 0 1em 0.7em; overflow: auto; list-style: none; }
a { display: block; padding: 0.6em 0; color: inherit; }
p { margin: 2em 1em; text-align: center; }
iframe { flex: 1; width: 100%; border: 0; }
"""
_SCRIPT = """
const now = new Date();
const today = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
const pages = JSON.parse(document.getElementById("pages").textContent);
const [latest, ...earlier] = pages.filter((page) => page.date <= today).reverse();
const frame = document.querySelector("iframe");
if (latest) Object.assign(frame, { src: latest.file, title: latest.name, hidden: false });
document.getElementById("none").hidden = Boolean(latest);
document.querySelector("details").hidden = !earlier.length;
for (const page of earlier) {
  const link = Object.assign(document.createElement("a"), { href: page.file, textContent: page.name });
  document.querySelector("ul").appendChild(document.createElement("li")).append(link);
}
"""


def web_index_bytes(wording: Wording, pages: Mapping[date, str]) -> bytes:
    words = wording.words
    listed = [
        {"date": str(day), "name": wording.date(day), "file": quote(pages[day])} for day in sorted(pages)
    ]
    data = json.dumps(listed, ensure_ascii=False).replace("<", r"\u003c")
    style, script = (b64encode(sha256(source.encode()).digest()).decode() for source in (_STYLE, _SCRIPT))
    policy = f"script-src 'sha256-{script}'; style-src 'sha256-{style}'; base-uri 'none'; object-src 'none'"
    page = f"""<!doctype html>
<html lang="{words.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(wording.title)}</title>
<style>{_STYLE}</style>
</head>
<body>
<details hidden><summary>{escape(words("daily.web.earlier"))}</summary><ul></ul></details>
<noscript><p>{escape(words("web.noscript"))}</p></noscript>
<p id="none" hidden>{escape(words("daily.web.none"))}</p>
<iframe hidden></iframe>
<script type="application/json" id="pages">{data}</script>
<script type="module">{_SCRIPT}</script>
</body>
</html>
"""
    return page.encode(errors="replace")
