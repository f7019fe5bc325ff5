"""Everything a host can set. Each field is read from `HEXHALL_` and its name in capitals."""

import os
import re
import shutil
from ipaddress import ip_network
from typing import Literal
from urllib.parse import urlsplit

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from hexhall.bots.outside import split_command
from hexhall.levels import Level
from hexhall.rooms import Pace
from hexhall.rooms.seats.names import LONGEST_NAME
from hexhall.storage import default_url

_PACE = Pace()
_ENGINE_NAME = re.compile(r"\w[\w.+-]{0,19}")


class Settings(BaseSettings):
    """`docs/hosting.md` explains each field."""

    model_config = SettingsConfigDict(
        env_prefix="HEXHALL_", env_ignore_empty=True, frozen=True, allow_inf_nan=False
    )

    port: int = Field(8000, ge=0, le=65535)
    lan: bool = False
    host: str | None = None
    public_url: str | None = None
    database: str = Field(default_factory=default_url)
    trusted_proxies: str = "127.0.0.1,::1"
    metrics_port: int | None = Field(None, ge=0, le=65535)
    metrics_host: str = "127.0.0.1"
    log_level: Literal["error", "warning", "info"] = "warning"

    bot_pause_seconds: NonNegativeFloat = _PACE.bot_pause
    stand_in_seconds: PositiveFloat = _PACE.stand_in
    presence_seconds: PositiveFloat = 20
    lobby_idle_seconds: PositiveFloat = 86_400
    guest_idle_seconds: PositiveFloat = 30 * 86_400
    bot_workers: PositiveInt = Field(default_factory=lambda: min(8, os.cpu_count() or 1))
    engine: str = ""
    engine_move_seconds: PositiveInt = 2
    engine_hang_seconds: PositiveFloat = 30

    max_rooms: PositiveInt = 4000
    max_sockets: PositiveInt = 10_000
    max_lag_seconds: PositiveFloat = 0.5
    max_body_bytes: PositiveInt = 16_384
    max_frame_bytes: PositiveInt = 1024
    max_name_length: PositiveInt = LONGEST_NAME
    guests_per_address_per_hour: PositiveInt = 5000
    rooms_per_guest_per_hour: PositiveInt = 200
    rooms_per_address_per_hour: PositiveInt = 5000
    guests_per_room: PositiveInt = 100
    sockets_per_guest: PositiveInt = 32
    sockets_per_address: PositiveInt = 1000
    connections_per_address: PositiveInt = 500
    commands_per_guest_per_second: PositiveInt = 60
    wrong_codes_per_guest_per_minute: PositiveInt = 15
    wrong_codes_per_address_per_minute: PositiveInt = 120
    bot_games_per_guest: PositiveInt = 32
    bot_games: PositiveInt = 1000
    analyses_per_guest: PositiveInt = 3
    analyses_per_address: PositiveInt = 120
    imports_per_address_per_hour: PositiveInt = 1000
    imports_per_guest: PositiveInt = 500
    saved_analyses_per_guest: PositiveInt = 200
    studies_per_address_per_second: PositiveInt = 200
    replays_per_address: PositiveInt = 100

    @field_validator("public_url")
    @classmethod
    def _is_an_origin(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
        if parts.scheme not in ("http", "https") or not parts.hostname or extras or " " in url:
            raise ValueError("give an address with no path, such as https://games.example.org")
        return f"{parts.scheme}://{parts.netloc}"

    @field_validator("trusted_proxies")
    @classmethod
    def _are_networks(cls, text: str) -> str:
        """uvicorn would take a misspelt address in silence, and then trust nobody."""
        for entry in text.split(",") if text != "*" else ():
            ip_network(entry.strip())
        return text

    @field_validator("engine")
    @classmethod
    def _are_engines(cls, text: str) -> str:
        names: list[str] = []
        for name, command in _engines_in(text):
            if not _ENGINE_NAME.fullmatch(name) or not command:
                raise ValueError("give NAME=COMMAND, with a name of up to 20 letters and digits")
            if name in (*names, *Level):
                raise ValueError(f"the name {name} is taken, by a level or another engine")
            if not shutil.which(program := split_command(command)[0]):
                raise ValueError(f"there is no program {program!r} for {name}")
            names.append(name)
        return text

    @property
    def engines(self) -> dict[str, str]:
        """Each outside engine's command, by its name."""
        return dict(_engines_in(self.engine))

    @property
    def listen_on(self) -> str:
        return self.host or ("0.0.0.0" if self.lan else "127.0.0.1")

    @property
    def pace(self) -> Pace:
        return Pace(bot_pause=self.bot_pause_seconds, stand_in=self.stand_in_seconds)


def _engines_in(text: str) -> list[tuple[str, str]]:
    entries = (line.partition("=") for line in text.splitlines() if line.strip())
    return [(name.strip(), command.strip()) for name, _, command in entries]
