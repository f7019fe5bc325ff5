"""The parts of the tour. Each yields a screen's name while that screen is showing."""

from tests.browser.stops import doors, groups, learning, online, seats, study, tables

PARTS = {
    part.__name__: part
    for part in (
        *(doors.doors, doors.devices),
        *(tables.prism_game, tables.hex_game, tables.tags, tables.previews, tables.offline),
        *(tables.quick_game, tables.hex_queue),
        *(seats.family, seats.bots, seats.newcomer),
        *(online.online, online.consent, online.clocks, online.requests),
        *(learning.lessons, learning.further_lessons, learning.progress),
        *(learning.rating, learning.learners, learning.lab),
        *(study.reviews, study.analysis),
        *(groups.groups, groups.pupil, groups.walls),
    )
}
