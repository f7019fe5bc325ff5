"""What the compiled kernels depend on."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[2]


def sources_of(game: str) -> list[Path]:
    """Every file that goes into the game's kernels.

    Numba notices a change in a kernel's own file, but not in what it calls or takes as a constant.
    """
    patterns = [
        f"bots/{game}/kernels/*.py",
        f"bots/{game}/stones.py",
        "bots/native/*.py",
        "geometry/*.py",
        f"games/{game}/*.py",
        f"games/{game}/*.json",
    ]
    return sorted(path for pattern in patterns for path in _PACKAGE.glob(pattern))
