import type { ComponentType } from 'react';
import Home from './home/Home.tsx';
import type { Params } from './lib/router.ts';

/** A page gets its pattern's parameters as props. Every page but home is `lazy`, and loads on demand. */
export const ROUTES: [pattern: string, page: ComponentType<Params>][] = [['', Home]];
