// Ada invites Ben, and they play a whole game from `legal` alone.

import * as api from './src/index.js';
import { DicehallClient, type Game, type RulesetId } from './src/index.js';

function move(player: DicehallClient, { id, legal, version }: Game, dice: number[]) {
  const path = { game_id: id };
  const body = { expected_version: version };
  if (legal.actions.includes('claim')) {
    return player.send(api.claim, { path, body: { ...body, target: legal.claims[0] } });
  } else if (legal.actions.includes('roll')) {
    return player.send(api.roll, { path, body });
  } else if (legal.actions.includes('reroll')) {
    return player.send(api.reroll, { path, body: { ...body, positions: [...dice.keys()] } });
  } else if (legal.actions.includes('joker')) {
    return player.send(api.useJoker, { path, body: { ...body, position: 0, value: (dice[0] % 6) + 1 } });
  } else if (legal.actions.includes('choose')) {
    return player.send(api.choose, { path, body: { ...body, choice: legal.choices[0].id } });
  }
  return player.send(api.passTurn, { path, body });
}

const [url, ruleset, seed] = process.argv.slice(2);
if (!ruleset) {
  console.error('usage: example.js URL RULESET [SEED]');
  process.exit(1);
}

const anyone = new DicehallClient(url);
const created = await anyone.send(api.createGame, {
  body: {
    ruleset: ruleset as RulesetId,
    players: [{ name: 'Ada' }, { invite: true }],
    dice_mode: seed ? 'seeded' : undefined,
    seed,
  },
});
const gameId = created.game.id;
const joined = await anyone.send(api.joinGame, {
  path: { game_id: gameId },
  body: { invite: created.seats[1].invite!, name: 'Ben' },
});
const seats = [created.seats[0].token, joined.token].map((token) => new DicehallClient(url, { token }));
console.log('game', gameId);

for await (const { game, events, through } of anyone.follow(gameId)) {
  for (const event of events) console.log(`${event.version} ${event.type}`);
  if (through < game.version) continue;
  if (game.turn) await move(seats[game.turn.seat], game, game.turn.dice);
  if (game.result) console.log('winners', game.result.winners.join(' '));
}
