"""An SGF's clock. `TM` is meant to be seconds and `OT` is free text, so programs differ in both."""

import re
from collections.abc import Mapping

from hexhall.records.notices import NoticeKind, Notices
from hexhall.time_rules import Bank, ClockRule, Days, is_within_limits

_DAY = 86_400
_UNITS = {
    "d(?:ays?)?|일": _DAY,
    "h(?:ours?|rs?)?|시간": 3600,
    "m(?:inutes?|ins?)?|분": 60,
    "s(?:econds?|ecs?)?|초": 1,
}
_NUMBER = r"[0-9]{1,9}(?:\.[0-9]{0,20})?"
_AMOUNT = rf"({_NUMBER}) ?({'|'.join(_UNITS)})(?![a-z])"
#: Such as `1:30:00`, `1h 30m` or `5400`.
_TIME = rf"(?:[0-9]{{1,3}}(?::[0-9]{{2}}){{1,2}}|(?:{_AMOUNT} ?){{1,4}}|{_NUMBER})(?![0-9.:x])"
_A_MOVE = r" ?(?:a |per |each |/ ?)move"
_FISCHER = r"(?:(?:fisc?her|increment|bonus)[ :,]*){1,2}"

_MAIN = re.compile(rf"\+?(?P<time>{_TIME})(?: ?each)? ?(?P<rest>\+.*)?")
#: The time that is added stands after the word, before it, or only after a plus sign.
_INCREMENTS = [
    re.compile(rf"{form}(?:{_A_MOVE})?(?![a-z])[ ,;]*(?P<rest>.*)")
    for form in (
        rf"{_FISCHER}(?:{_TIME} ?(?=\+))?\+? ?(?P<time>{_TIME})",
        rf"\+?(?P<time>{_TIME})(?:{_A_MOVE})? ?{_FISCHER}",
        rf"\+ ?(?P<time>{_TIME})(?=(?:{_A_MOVE})?\Z)",
    )
]
_PER_MOVE = re.compile(rf"(?P<time>{_TIME})(?:{_A_MOVE}| ?simple)")
_NOTHING = re.compile(r"|-|0|0x0.*|0/0.*|none|no .*|unlimited|absolute|sudden death")


def clock_of(facts: Mapping[str, str], notices: Notices) -> ClockRule | None:
    """As much of the file's clock as ours can hold. A notice names the rest."""
    main, overtime = (" ".join(facts.get(name, "").lower().split()) for name in ("TM", "OT"))
    if not overtime and facts.get("LT", "0") != "0":
        # Older files give byo-yomi as a count and a length.
        overtime = f"{facts.get('LC', '1')}x{facts['LT']} byo-yomi"
    seconds = 0
    if found := _MAIN.fullmatch(main):
        seconds, overtime = _seconds(found["time"]), f"{found['rest'] or ''} {overtime}".strip()
    overtime = "" if _NOTHING.fullmatch(overtime) else overtime
    if not seconds and not overtime and (found or _NOTHING.fullmatch(main)):
        return None
    rule, rest = _rule(seconds, overtime)
    if not is_within_limits(rule):
        written = (f"{name}[{facts[name]}]" for name in ("TM", "OT", "LC", "LT") if name in facts)
        notices.add(NoticeKind.CLOCK_IGNORED, "".join(written))
        return None
    if rest:
        notices.add(NoticeKind.CLOCK_CUT, rest)
    return rule


def _rule(seconds: int, overtime: str) -> tuple[ClockRule, str]:
    """The clock's rule, and the part of the overtime text that the rule leaves out."""
    if (found := _PER_MOVE.fullmatch(overtime)) and (each := _seconds(found["time"])) % _DAY == 0:
        return Days(each // _DAY), ""
    found = next(filter(None, (form.fullmatch(overtime) for form in _INCREMENTS)), None)
    if found is None:
        return Bank(seconds), overtime
    increment, rest = _seconds(found["time"]), found["rest"]
    # In PlayHex's `capped`, a bank never grows past what it began with.
    if rest == "capped" and increment >= seconds and seconds % _DAY == 0:
        return Days(seconds // _DAY), ""
    is_idle_cap = not increment and rest.startswith("capped")
    return Bank(seconds, increment), "" if is_idle_cap else rest


def _seconds(time: str) -> int:
    if amounts := re.findall(_AMOUNT, time):
        parts = [
            float(number) * seconds
            for number, unit in amounts
            for names, seconds in _UNITS.items()
            if re.fullmatch(names, unit)
        ]
    else:
        parts = [float(part) * 60**place for place, part in enumerate(time.split(":")[::-1])]
    return round(sum(parts))
