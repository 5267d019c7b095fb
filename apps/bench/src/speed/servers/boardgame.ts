// boardgame.io with its in-memory store. Player 0 judges and player 1 guesses.
import type { Action, SeatRole } from '@hangman/engine';
import type { Game as Definition } from 'boardgame.io';
import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/core';
import { Server } from 'boardgame.io/server';
import { announce } from './announce.ts';
import { advance, type Game, NEW_GAME, viewFor } from './game.ts';

const ROLES: Record<string, SeatRole> = { 0: 'judge', 1: 'suspect' };

const hangman: Definition<Game> = {
  name: 'hangman',
  setup: () => NEW_GAME,
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    command: {
      move: ({ G, playerID }, action: Action) => advance(G, ROLES[playerID], action) ?? INVALID_MOVE,
      client: false,
      // The log goes to everyone, and a command may hold the phrase.
      redact: true,
    },
  },
  playerView: ({ G, playerID }) => viewFor(ROLES[playerID ?? ''], G),
};

// Its own `run` cannot be kept to one interface, and adds only the lobby's routes.
const http = Server({ games: [hangman], origins: false }).app.listen(0, '127.0.0.1', () => announce(http));
