'use client';

export { Jewels } from './react/Jewels';
export type { JewelsLabels } from './react/labels';
export type { JewelsGame, JewelsOptions, JewelsProps } from './react/types';
export { useJewels } from './react/use-jewels';
export type { Match, Move, Position } from './model/types';
export type { GameResult, Jewel } from './runtime/types';
