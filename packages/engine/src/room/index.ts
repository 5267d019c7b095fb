export * from './command.ts';
export * from './settings.ts';
export * from './view-shape.ts';
