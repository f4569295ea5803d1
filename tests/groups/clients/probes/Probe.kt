// Drives the Kotlin client for the tests. README.md in this folder lists the commands.
package probe

import dicehall.*
import dicehall.models.*
import kotlin.time.Duration.Companion.seconds
import kotlinx.coroutines.*

suspend fun follow(url: String, gameId: String, after: Int, until: String) =
    DicehallClient(url, onRetry = { println("retry") }).follow(gameId, after, until == "rematch").collect { update ->
        println("${if (update.reset == true) "reset" else "update"} ${update.after} ${update.through}")
        for (event in update.events) println("${event.version} ${event.type}")
    }

suspend fun move(url: String, gameId: String, token: String, seconds: Int, key: String?) {
    val client = DicehallClient(url, token, timeout = 3.seconds, retryFor = seconds.seconds) { println("retry") }
    val roll: suspend DicehallClient.(String) -> Update = { games.roll(gameId, RollRequest(), it) }
    println("version ${(if (key == null) client.send(call = roll) else client.send(key, roll)).through}")
}

suspend fun host(url: String, apiKey: String, name: String) = with(DicehallClient(url, apiKey = apiKey)) {
    val players = listOf(NewPlayer(name = name, reference = name), NewPlayer(name = "Ben"))
    val request = CreateGameRequest(RulesetId.KINGDOM, players, firstSeat = 0, hints = true)
    val id = send { games.createGame(request, it) }.game.id
    println("name ${send { games.getGame(id) }.players[0].name}")
    println("listed ${send { games.listGames(player = name) }.games.size}")
    send { games.roll(id, RollRequest(seat = 0), it) }
    println("hint ${send { games.getHint(id, seat = 0) }.moves[0].body.expectedVersion}")
    println("replaced ${send { games.replaceToken(id, 1, it) }.seat}")
    send { games.resign(id, ResignRequest(seat = 0), it) }
    println("voted ${send { games.voteRematch(id, RematchRequest(seat = 1), it) }.through}")
    println("began ${send { games.getRecord(id) }.events[0].at.toEpochSecond()}")
    println("rulesets ${send { rulesets.listRulesets() }.rulesets.size}")
    send { games.deleteGame(id) }
    send { games.getGame(id) }
}

suspend fun cancel(url: String, gameId: String) = coroutineScope {
    val following = launch { DicehallClient(url).follow(gameId).collect {} }
    withContext(Dispatchers.IO) { readln() }
    following.cancelAndJoin()
    println("cancelled")
}

suspend fun main(args: Array<String>) {
    try {
        when (args[0]) {
            "follow" -> follow(args[1], args[2], args[3].toInt(), args[4])
            "move" -> move(args[1], args[2], args[3], args[4].toInt(), args.getOrNull(5))
            "host" -> host(args[1], args[2], args[3])
            "cancel" -> cancel(args[1], args[2])
        }
    } catch (error: ProblemException) {
        println("problem ${error.code} ${error.status} ${error.problem.detail}")
        if (error.code == ProblemCode.NOT_YOUR_TURN) {
            println("legal ${error.problem.version} ${error.problem.legal!!.actions.joinToString(" ")}")
        }
    } catch (error: UnreachableException) {
        println("unreachable ${error.status ?: 0}")
    }
}
