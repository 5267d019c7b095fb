import { serveBare } from './bare.ts';

serveBare((_code, _game, kept) => kept());
