import type { IForbiddenRuleType } from 'dependency-cruiser';

const SOURCE = '^((?:apps|packages)/[^/]+)/src/';
const WEB = '^apps/web/src/';

/** What may not import what. Each `comment` is printed with an import that breaks its rule. */
export const RULES: IForbiddenRuleType[] = [
  {
    name: 'file-cycle',
    comment: 'Files do not import each other in a circle, even for types.',
    from: {},
    to: { circular: true },
  },
  {
    name: 'package-to-app',
    comment: 'A package never imports an app.',
    from: { path: '^packages/' },
    to: { path: '^apps/' },
  },
  {
    name: 'entry-points',
    comment: 'Import another package or app by its name, not by a path into it.',
    // The benchmarks are tools, like the tests: they borrow from the harness and the command line.
    from: { path: SOURCE, pathNot: '^apps/bench/' },
    to: { path: '^(apps|packages|scripts)/', pathNot: '^$1/', dependencyTypes: ['local'] },
  },
  {
    name: 'bench-entry-points',
    comment: 'Import a package by its name, not by a path into it.',
    from: { path: '^apps/bench/src/' },
    to: { path: '^packages/', dependencyTypes: ['local'] },
  },
  {
    name: 'engine-alone',
    comment: 'The engine imports no other package.',
    from: { path: '^packages/engine/src/' },
    to: { pathNot: '^packages/engine/' },
  },
  {
    name: 'client-without-react',
    comment: 'The client also runs in a terminal, so it has no React.',
    from: { path: '^packages/client/' },
    to: { path: '(^|node_modules/)(@types/)?react(-dom)?(/|$)' },
  },
  {
    name: 'server-platform',
    comment: "The server's platform imports no feature, directly or through another file.",
    from: { path: '^apps/server/src/platform/' },
    to: { path: '^apps/server/src/(?!platform/)[^/]+/', reachable: true },
  },
  {
    name: 'web-features',
    comment: 'A feature imports no other feature, nor the app. What two of them need belongs in game/.',
    from: { path: `${WEB}features/([^/]+)/` },
    to: { path: WEB, pathNot: `${WEB}(features/$1|game|ui|lib|locales)/` },
  },
  {
    name: 'web-game',
    comment: 'What the features play with imports no feature, nor the app.',
    from: { path: `${WEB}game/` },
    to: { path: WEB, pathNot: `${WEB}(game|ui|lib|locales)/` },
  },
  {
    name: 'web-ui',
    comment: 'A shared component imports no feature, nor the app.',
    from: { path: `${WEB}ui/` },
    to: { path: WEB, pathNot: `${WEB}(ui|lib|locales)/` },
  },
  {
    name: 'web-base',
    comment: 'lib and locales import no component, no feature, nor the app.',
    from: { path: `${WEB}(lib|locales)/` },
    to: { path: WEB, pathNot: `${WEB}(lib|locales)/` },
  },
  {
    name: 'unresolved',
    comment: 'An import that cannot be followed would escape the other rules.',
    from: { path: SOURCE },
    to: { path: '^(\\.|@hangman/)', couldNotResolve: true },
  },
];
