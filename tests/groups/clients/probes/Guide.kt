// Two phones that run the examples of docs/mobile.md, which the test appends to this file.
package guide

import dicehall.*
import dicehall.models.*
import java.util.UUID
import kotlinx.coroutines.*

class Phone : Screen {
    val vault = mutableMapOf<String, String>()
    val events = mutableListOf<Event>()
    val messages = mutableListOf<String>()
    var buttons = emptyList<TurnAction>()

    override fun draw(game: Game, buttons: List<TurnAction>) { this.buttons = buttons }
    override fun animate(events: List<Event>) { this.events += events }
    override fun say(message: String) { messages += message }

    suspend fun sees(type: EventType) { while (events.none { it.type == type }) delay(20) }
}

fun main() = runBlocking {
    val (ada, ben, late) = List(3) { Phone() }
    val link = invite("Ada", ada.vault)
    val gameId = accept(link, "Ben", ben.vault)
    val token = ben.vault.remove("$gameId/token")
    accept(link, "Ben", ben.vault)
    println("same token: ${token == ben.vault["$gameId/token"]}")
    println("third phone: ${(runCatching { accept(link, "Cy", late.vault) }.exceptionOrNull() as ProblemException).code}")

    val tables = listOf(ada, ben).associateWith { Table(gameId, it.vault, it) }
    val watching = tables.mapValues { launch { it.value.watch() } }
    for (phone in tables.keys) phone.sees(EventType.TURN_STARTED)
    val (waiter, mover) = tables.keys.sortedBy { it.buttons.size }
    println("buttons: ${mover.buttons} ${waiter.buttons}")
    tables.getValue(waiter).roll()

    watching.getValue(waiter).cancelAndJoin()
    tables.getValue(mover).roll()
    mover.sees(EventType.ROLLED)
    tables.getValue(waiter).roll()
    println("reloaded: ${tables.getValue(waiter).drawn == tables.getValue(mover).drawn}")
    launch { tables.getValue(waiter).watch() }
    waiter.sees(EventType.ROLLED)
    println("same events: ${waiter.events == mover.events}")
    println("messages: ${mover.messages} ${waiter.messages}")
    coroutineContext.cancelChildren()
}
