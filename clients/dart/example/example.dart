// Ada invites Ben, and they play a whole game from `legal` alone.

import 'dart:io';

import 'package:dicehall/dicehall.dart';

Future<Update> move(DicehallClient player, Game game, List<int> dice) => player.send((games, key) {
      final Game(:id, :legal, version: now) = game;
      if (legal.actions.contains(TurnAction.claim)) {
        return games.claim(id, ClaimRequest(target: legal.claims.first, expectedVersion: now), idempotencyKey: key);
      } else if (legal.actions.contains(TurnAction.roll)) {
        return games.roll(id, RollRequest(expectedVersion: now), idempotencyKey: key);
      } else if (legal.actions.contains(TurnAction.reroll)) {
        final everyDie = RerollRequest(positions: [...dice.asMap().keys], expectedVersion: now);
        return games.reroll(id, everyDie, idempotencyKey: key);
      } else if (legal.actions.contains(TurnAction.joker)) {
        final joker = JokerRequest(position: 0, value: dice[0] % 6 + 1, expectedVersion: now);
        return games.useJoker(id, joker, idempotencyKey: key);
      } else if (legal.actions.contains(TurnAction.choose)) {
        final choice = ChooseRequest(choice: legal.choices.first.id, expectedVersion: now);
        return games.choose(id, choice, idempotencyKey: key);
      }
      return games.passTurn(id, PassRequest(expectedVersion: now), idempotencyKey: key);
    });

Future<void> main(List<String> arguments) async {
  if (arguments.length < 2) {
    stderr.writeln('usage: example.dart URL RULESET [SEED]');
    exit(1);
  }
  final (url, seed) = (arguments[0], arguments.elementAtOrNull(2));

  final anyone = DicehallClient(url);
  final request = CreateGameRequest(
    ruleset: RulesetId.fromJson(arguments[1])!,
    players: [NewPlayer(name: 'Ada'), NewPlayer(invite: true)],
    diceMode: seed == null ? null : DiceMode.seeded,
    seed: seed,
  );
  final created = await anyone.send((games, key) => games.createGame(request, idempotencyKey: key));
  final gameId = created.game.id;
  final join = JoinRequest(invite: created.seats[1].invite!, name: 'Ben');
  final joined = await anyone.send((games, key) => games.joinGame(gameId, join, idempotencyKey: key));
  final seats = [DicehallClient(url, token: created.seats[0].token), DicehallClient(url, token: joined.token)];
  print('game $gameId');

  await for (final Update(:game, :events, :through) in anyone.follow(gameId)) {
    for (final event in events) {
      print('${event.version} ${event.type}');
    }
    if (through < game.version) continue;
    if (game.turn case final turn?) await move(seats[turn.seat], game, turn.dice);
    if (game.result case final result?) print('winners ${result.winners.join(' ')}');
  }
  for (final client in [anyone, ...seats]) {
    client.close();
  }
}
