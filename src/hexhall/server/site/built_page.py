"""The page as the build leaves it, for the server and for a static site."""

from pathlib import Path

FOLDER = Path(__file__).parents[1] / "page"
#: It stands beside the page under this one name, so that browsers can look for a newer one.
SERVICE_WORKER = "service-worker.js"
