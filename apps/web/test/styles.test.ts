import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '../src');
const files = readdirSync(SOURCE, { recursive: true }).map((file) => file.replaceAll('\\', '/'));
const modules = files.filter((file) => file.endsWith('.module.css'));
const scripts = files.filter((file) => /\.tsx?$/.test(file));

const read = (file) => readFileSync(join(SOURCE, file), 'utf8');
const namesIn = (text, pattern) =>
  [...new Set(Array.from(text.matchAll(pattern), ([, name]) => name))].sort();

/** The classes in a sheet's selectors, which are what stands before each `{`. */
function classesOf(sheet) {
  const selectors = read(sheet)
    .replace(/\/\*.*?\*\//gs, '')
    .match(/[^;{}]+(?=\{)/g)
    .filter((head) => !head.trim().startsWith('@'));
  return namesIn(selectors.join(), /\.([a-z][\w-]*)/gi);
}

/** A script that looks classes up by a key, `styles[key]`, must spell each key out as a string. */
function classesUsedBy(script, module) {
  const source = read(script);
  const keys = source.includes('styles[')
    ? classesOf(module).filter((name) => source.includes(`'${name}'`))
    : [];
  return [...new Set([...namesIn(source, /\bstyles\.(\w+)/g), ...keys])].sort();
}

test('only the base styles are global', () => {
  const global = files.filter((file) => file.endsWith('.css') && !modules.includes(file));
  expect(global.sort()).toEqual(['app/styles/base.css', 'app/styles/fonts.css', 'app/styles/tokens.css']);
});

test('no module reaches for a class of another', () => {
  expect(modules.filter((file) => /:global|\[class\b/.test(read(file)))).toEqual([]);
});

test('the modules of ui/ are in the layer that a feature outranks', () => {
  const shared = modules.filter((file) => file.startsWith('ui/'));
  expect(shared.filter((file) => !read(file).startsWith('@layer shared {'))).toEqual([]);
});

/** These have no component: other modules take their classes in whole, by `composes`. */
const composed = modules.flatMap((module) =>
  namesIn(read(module), /composes: .+ from "(.+)"/g).map((path) => posix.join(posix.dirname(module), path)),
);

test.each(modules.filter((module) => !composed.includes(module)))(
  '%s has one owner beside it, which uses all its classes and no others',
  (module) => {
    const owner = scripts.find((script) => script.replace(/\.tsx?$/, '.module.css') === module);
    const importsIt = (script) =>
      namesIn(read(script), /'(\S+\.module\.css)'/g).some(
        (path) => posix.join(posix.dirname(script), path) === module,
      );
    expect(scripts.filter(importsIt)).toEqual([owner]);
    expect(read(owner)).toContain(`import styles from './${basename(module)}'`);
    expect(classesUsedBy(owner, module)).toEqual(classesOf(module));
  },
);

test('a class that is written as a string is one of the base styles', () => {
  const base = classesOf('app/styles/base.css');
  const unknown = scripts.flatMap((script) =>
    namesIn(read(script), /(?:[cC]lassName="|clsx\(\s*')([^"']+)/g)
      .flatMap((names) => names.split(' '))
      .filter((name) => !base.includes(name))
      .map((name) => `${script}: ${name}`),
  );
  expect(unknown).toEqual([]);
});
