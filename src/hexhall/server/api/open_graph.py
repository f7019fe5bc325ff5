"""The tags from which chat apps, which run no script, make a link's card."""

import asyncio
import re
from collections.abc import Collection
from contextlib import suppress
from html import escape
from urllib.parse import quote

from fastapi import Request

from hexhall.server.api import cards
from hexhall.server.api.callers import count_study, services_of
from hexhall.server.api.links import origin_for
from hexhall.server.errors import ApiError
from hexhall.storage import DamagedError, StoreError

_REVIEW = re.compile(r"g/([0-9a-f]{32})/?")
#: People wait for the same page, so a slow database costs only the card.
_LOOK_UP_SECONDS = 1


async def tags_for(request: Request, path: str, assets: Collection[str]) -> str:
    """`path` has no leading slash, and `assets` are the names of the page's files."""
    card = await _card_for(request, path)
    origin = origin_for(request) or str(request.base_url).rstrip("/")
    tags = {
        "title": card.title,
        "description": card.description,
        "type": "website",
        "site_name": "hexhall",
        "url": f"{origin}/{quote(path)}",
    }
    if picture := _picture(card.game, assets):
        tags["image"] = f"{origin}/assets/{picture}"
        tags |= {"image:width": "1200", "image:height": "630", "image:alt": cards.PICTURE}
    lines = [f'<meta property="og:{tag}" content="{escape(str(tags[tag]))}">' for tag in tags]
    return "\n".join([*lines, '<meta name="twitter:card" content="summary_large_image">\n'])


async def _card_for(request: Request, path: str) -> cards.Card:
    if path.startswith(("r/", "group/")):
        return cards.INVITATION
    if review := _REVIEW.fullmatch(path):
        with suppress(ApiError, StoreError, DamagedError, TimeoutError):
            await count_study(request)
            async with asyncio.timeout(_LOOK_UP_SECONDS):
                stored = await services_of(request).store.find_game(review[1])
            return cards.review_card(stored) if stored else cards.PLAIN
    return cards.PLAIN


def _picture(game: str | None, assets: Collection[str]) -> str | None:
    prefixes = (f"card-{name}-" for name in (game, "all") if name)
    return next((name for start in prefixes for name in assets if name.startswith(start)), None)
