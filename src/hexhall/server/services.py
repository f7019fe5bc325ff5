"""The parts of one server, wired together."""

from hexhall.server.live.admission import Admission
from hexhall.server.live.eraser import Eraser
from hexhall.server.live.groups.registry import GroupRegistry
from hexhall.server.live.groups.service import GroupService
from hexhall.server.live.guests import GuestDirectory
from hexhall.server.live.registry import RoomRegistry
from hexhall.server.live.service import RoomService
from hexhall.server.live.upkeep import Upkeep
from hexhall.server.ops.capacity import Capacity
from hexhall.server.ops.metrics import Metrics
from hexhall.server.ops.quotas import Quotas
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.review.analyses import Analyses
from hexhall.server.review.archive import GameArchive
from hexhall.server.review.evaluator import Evaluator
from hexhall.server.settings import Settings
from hexhall.server.workers.engines import EnginePool
from hexhall.server.workers.pool import BotPool
from hexhall.server.workers.throttled_thread import ThrottledThread
from hexhall.storage import Store


class Services:
    """Builds, starts and stops the parts that routes use. It does none of their work."""

    def __init__(self, settings: Settings, store: Store, clock: SystemClock) -> None:
        self.settings = settings
        self.store = store
        self.clock = clock
        self.guests = GuestDirectory(store.guests, clock)
        self.quotas = quotas = Quotas(settings, clock)
        self.bots = bots = BotPool(settings.bot_workers, EnginePool(settings))
        self.throttled = ThrottledThread(settings.replays_per_address)
        self.archive = GameArchive(settings, store, self.throttled, clock)
        self.analyses = Analyses(settings, store, self.throttled, clock)
        self.evaluator = Evaluator(store, bots, self.throttled)

        capacity = Capacity(settings)
        self._registry = registry = RoomRegistry(settings, store, bots, self.guests, clock)
        self.uptime = registry.uptime
        self._groups = groups = GroupRegistry(settings, store.groups, registry, clock)
        self.admission = Admission(settings, registry, groups, quotas, capacity)
        self.rooms = RoomService(registry, self.admission, quotas, bots, self.evaluator)
        self.groups = GroupService(
            groups, registry, store.groups, self.admission, quotas, self.throttled, clock
        )
        self.eraser = Eraser(store, registry, self.groups, self.guests, clock)
        self._upkeep = Upkeep(
            settings, registry, groups, capacity, clock, self.guests, quotas, store
        )

        self.metrics = Metrics()
        self.metrics.watch("rooms", "Rooms that are awake.", lambda: len(registry))
        self.metrics.watch("sockets", "Open sockets.", lambda: quotas.sockets_by_address.total)
        self.metrics.watch("bot_queue", "Bots' moves not yet given.", lambda: bots.demand)
        self.metrics.watch("lag_seconds", "The event loop's delay.", lambda: capacity.lag)

    def start(self) -> None:
        self._upkeep.start()
        self.bots.compiler.start()
        self.bots.engines.start()

    async def stop(self) -> None:
        self._upkeep.stop()
        for group in self._groups:
            group.fall_asleep()
        for live in self._registry:
            live.fall_asleep()
        self.throttled.close()
        await self.bots.stop()
        if self._registry.cluster:
            await self._registry.cluster.leave()
        self.store.close()
