"""Profiles, sessions, blocks and bans."""

from typing import TYPE_CHECKING

from dicehall_service.accounts.bans import Bans
from dicehall_service.accounts.blocks import Blocks
from dicehall_service.accounts.changes import ProfileChanges
from dicehall_service.accounts.jobs import Deletion
from dicehall_service.accounts.names.filter import NameFilter
from dicehall_service.accounts.sessions import Sessions
from dicehall_service.accounts.sign_in.host_users import HostUsers
from dicehall_service.accounts.sign_in.identities import Identities
from dicehall_service.accounts.sign_in.issuers import Issuers
from dicehall_service.accounts.sign_in.service import SignInService
from dicehall_service.accounts.sign_in.transfer_codes import TransferCodes
from dicehall_service.accounts.store import ProfileStore
from dicehall_service.accounts.tasks import ProfileTasks
from dicehall_service.accounts.views import ProfileViews
from dicehall_service.platform.auth.authentication import Authentication

if TYPE_CHECKING:
    from dicehall_service.wiring import Wiring


class AccountParts:
    def __init__(self, wiring: "Wiring") -> None:
        platform, settings, timings = wiring.platform, wiring.settings, wiring.timings
        redis = platform.redis
        self.tasks = tasks = ProfileTasks(redis)
        self.profiles = ProfileStore(redis, platform.clock, tasks, settings)
        bans = Bans(redis, platform.clock, self.profiles, tasks)
        self.names = NameFilter(settings)
        self.blocks = Blocks(
            redis, on_change=lambda id, within_ms: wiring.matchmaking.store.note_changed_blocks(id, within_ms)
        )
        self.changes = ProfileChanges(platform.subscriptions, timings.recheck_seconds)
        self.deletion = Deletion(redis, platform.clock, self.profiles, wiring.profile_removals)
        self.views = ProfileViews(
            self.profiles,
            self.blocks,
            lambda id: wiring.ratings.store.of(id),
            lambda id: wiring.home.stats.of(id),
        )
        self.sessions = sessions = Sessions(redis, platform.clock, self.profiles, tasks)
        self.host_users = HostUsers(redis, sessions, platform.limits)
        self.transfer_codes = TransferCodes(redis, sessions, timings.transfer_code_seconds)
        issuers = Issuers(settings, timings)
        self.authentication = Authentication(platform.current_settings, platform.limits, sessions.check)
        wiring.dependencies.update(
            profiles=self.profiles,
            profile_views=self.views,
            blocks=self.blocks,
            deletion=self.deletion,
            sessions=sessions,
            issuers=issuers,
            sign_in=SignInService(
                redis,
                sessions,
                bans,
                self.names,
                platform.limits,
                takes_guests=settings.profiles_mode == "open",
            ),
            transfer_codes=self.transfer_codes,
            name_filter=self.names,
            bans=bans,
            host_users=self.host_users,
            identities=Identities(redis, platform.clock, self.profiles, bans, timings.fresh_sign_in_seconds),
        )
        wiring.games.outages.listeners.append(self.changes.wake_all)
        wiring.profile_removals += [bans.keep_for_identities, self.blocks.remove_all_of]
        wiring.workers += [self.deletion.worker, tasks.worker]
        wiring.closers.append(issuers.close)
