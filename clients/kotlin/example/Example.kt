// Ada invites Ben, and they play a whole game from `legal` alone.
package example

import dicehall.DicehallClient
import dicehall.models.*

suspend fun move(player: DicehallClient, game: Game, dice: List<Int>) = player.send { key ->
    val (legal, now) = game.legal to game.version
    when {
        TurnAction.CLAIM in legal.actions ->
            games.claim(game.id, ClaimRequest(legal.claims.first(), expectedVersion = now), key)
        TurnAction.ROLL in legal.actions ->
            games.roll(game.id, RollRequest(expectedVersion = now), key)
        TurnAction.REROLL in legal.actions ->
            games.reroll(game.id, RerollRequest(dice.indices.toList(), expectedVersion = now), key)
        TurnAction.JOKER in legal.actions ->
            games.useJoker(game.id, JokerRequest(position = 0, value = dice[0] % 6 + 1, expectedVersion = now), key)
        TurnAction.CHOOSE in legal.actions ->
            games.choose(game.id, ChooseRequest(legal.choices.first().id, expectedVersion = now), key)
        else ->
            games.passTurn(game.id, PassRequest(expectedVersion = now), key)
    }
}

suspend fun main(args: Array<String>) {
    val ruleset = requireNotNull(RulesetId.decode(args.getOrNull(1))) { "usage: example URL RULESET [SEED]" }
    val (url, seed) = args[0] to args.getOrNull(2)

    val anyone = DicehallClient(url)
    val players = listOf(NewPlayer(name = "Ada"), NewPlayer(invite = true))
    val request = CreateGameRequest(ruleset, players, diceMode = seed?.let { DiceMode.SEEDED }, seed = seed)
    val created = anyone.send { key -> games.createGame(request, key) }
    val gameId = created.game.id
    val joined = anyone.send { key -> games.joinGame(gameId, JoinRequest(created.seats[1].invite!!, name = "Ben"), key) }
    val seats = listOf(created.seats[0].token, joined.token).map { DicehallClient(url, token = it) }
    println("game $gameId")

    anyone.follow(gameId).collect { update ->
        val game = update.game
        for (event in update.events) println("${event.version} ${event.type}")
        if (update.through == game.version) {
            game.turn?.let { move(seats[it.seat], game, it.dice) }
            game.result?.let { println("winners ${it.winners.joinToString(" ")}") }
        }
    }
}
