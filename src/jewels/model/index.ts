export { JewelsError } from './error';
export { createGame, type Game } from './game';
export { GridModel } from './grid-model';
export { scoreFor } from './score';
export type { GameOptions, GameRules, GridCell, GridOptions, Match, Move, Position, Step } from './types';
