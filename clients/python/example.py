"""Ada invites Ben, and they play a whole game from `legal` alone: example.py URL RULESET [SEED]"""

import sys

from dicehall_client import DicehallClient, models
from dicehall_client.api.games import (
    choose,
    claim,
    create_game,
    join_game,
    pass_turn,
    reroll,
    roll,
    use_joker,
)
from dicehall_client.models import TurnAction


def move(player: DicehallClient, game: models.Game, dice: list[int]) -> None:
    legal, now = game.legal, game.version
    if TurnAction.CLAIM in legal.actions:
        player.send(claim.sync, game.id, body=models.ClaimRequest(legal.claims[0], expected_version=now))
    elif TurnAction.ROLL in legal.actions:
        player.send(roll.sync, game.id, body=models.RollRequest(expected_version=now))
    elif TurnAction.REROLL in legal.actions:
        every_die = list(range(len(dice)))
        player.send(reroll.sync, game.id, body=models.RerollRequest(every_die, expected_version=now))
    elif TurnAction.JOKER in legal.actions:
        joker = models.JokerRequest(position=0, value=dice[0] % 6 + 1, expected_version=now)
        player.send(use_joker.sync, game.id, body=joker)
    elif TurnAction.CHOOSE in legal.actions:
        choice = models.ChooseRequest(legal.choices[0].id, expected_version=now)
        player.send(choose.sync, game.id, body=choice)
    else:
        player.send(pass_turn.sync, game.id, body=models.PassRequest(expected_version=now))


def main(url: str, ruleset: str, seed: str = "") -> None:
    anyone = DicehallClient(url)
    players = [models.NewPlayer(name="Ada"), models.NewPlayer(invite=True)]
    request = models.CreateGameRequest(models.RulesetId(ruleset), players)
    if seed:
        request.dice_mode, request.seed = models.DiceMode.SEEDED, seed
    created = anyone.send(create_game.sync, body=request)
    game_id, token, invite = created.game.id, created.seats[0].token, created.seats[1].invite
    assert token and invite
    joined = anyone.send(join_game.sync, game_id, body=models.JoinRequest(invite, name="Ben"))
    assert joined.token
    seats = [DicehallClient(url, token=token), DicehallClient(url, token=joined.token)]
    print("game", game_id)

    for update in anyone.follow(game_id):
        game = update.game
        for event in update.events:
            print(event.version, event.type_)
        if game.turn and update.through == game.version:
            move(seats[game.turn.seat], game, game.turn.dice)
    if game.result:
        print("winners", *game.result.winners)


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    main(*sys.argv[1:])
