// Ada invites Ben, and they play a whole game from `legal` alone.

import Dicehall
import Foundation

func move(_ player: DicehallClient, _ game: Game, _ dice: [Int]) async throws {
    let (id, legal, now) = (game.id, game.legal, game.version)
    try await player.send { games, key in
        if legal.actions.contains(.claim) {
            let claim = ClaimRequest(target: legal.claims[0], expectedVersion: now)
            return try await games.claim(gameId: id, body: claim, idempotencyKey: key)
        } else if legal.actions.contains(.roll) {
            return try await games.roll(gameId: id, body: RollRequest(expectedVersion: now), idempotencyKey: key)
        } else if legal.actions.contains(.reroll) {
            let everyDie = RerollRequest(positions: Array(dice.indices), expectedVersion: now)
            return try await games.reroll(gameId: id, body: everyDie, idempotencyKey: key)
        } else if legal.actions.contains(.joker) {
            let joker = JokerRequest(position: 0, value: dice[0] % 6 + 1, expectedVersion: now)
            return try await games.useJoker(gameId: id, body: joker, idempotencyKey: key)
        } else if legal.actions.contains(.choose) {
            let choice = ChooseRequest(choice: legal.choices[0].id, expectedVersion: now)
            return try await games.choose(gameId: id, body: choice, idempotencyKey: key)
        }
        return try await games.passTurn(gameId: id, body: PassRequest(expectedVersion: now), idempotencyKey: key)
    }
}

let arguments = CommandLine.arguments
guard arguments.count >= 3, let ruleset = RulesetId(rawValue: arguments[2]) else {
    print("usage: example URL RULESET [SEED]")
    exit(1)
}
let (url, seed) = (arguments[1], arguments.dropFirst(3).first)

let anyone = DicehallClient(url: url)
let players = [NewPlayer(name: "Ada"), NewPlayer(invite: true)]
let request = CreateGameRequest(ruleset: ruleset, players: players, diceMode: seed.map { _ in .seeded }, seed: seed)
let created = try await anyone.send { games, key in try await games.createGame(body: request, idempotencyKey: key) }
let (gameId, invite) = (created.game.id, created.seats[1].invite!)
let joined = try await anyone.send { games, key in
    try await games.joinGame(gameId: gameId, body: JoinRequest(invite: invite, name: "Ben"), idempotencyKey: key)
}
let seats = [created.seats[0].token, joined.token].map { DicehallClient(url: url, token: $0) }
print("game", gameId)

for try await update in anyone.follow(gameId: gameId) {
    let game = update.game
    for event in update.events { print(event.version, event.type.rawValue) }
    guard update.through == game.version else { continue }
    if let turn = game.turn { try await move(seats[turn.seat], game, turn.dice) }
    if let result = game.result { print("winners", result.winners.map(String.init).joined(separator: " ")) }
}
