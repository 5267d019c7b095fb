import { createRequire } from 'node:module';
import { transformSync } from 'esbuild';
import postcss from 'postcss';
import { OLDEST, TARGET } from '../build/targets.ts';

// Each check names what the oldest browsers lack, by MDN's compatibility data.
const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const isBy = (version, oldest) => Number.parseFloat(String(version).replace('≤', '')) <= Number(oldest);

function isLacking(feature, prefix = undefined) {
  if (!feature?.__compat) return false;
  const gives = (oldest) => (support) =>
    isBy(support.version_added, oldest) &&
    !isBy(support.version_removed, oldest) &&
    !support.flags &&
    !support.alternative_name &&
    (!support.prefix || support.prefix === prefix);
  return Object.entries(OLDEST).some(
    ([browser, oldest]) => ![feature.__compat.support[browser]].flat().some(gives(oldest)),
  );
}

const own = (features, name) => (features && Object.hasOwn(features, name) ? features[name] : undefined);
const namesIn = (text, pattern) => Array.from(text.matchAll(pattern), ([, name]) => name);
const globals = { ...api, ...javascript.builtins };

/** Minified code has no types, so a method counts as lacking if the language lacks it, or a common class does. */
const RECEIVERS = ['Array', 'String', 'Set', 'Map', 'Promise', 'RegExp', 'Element', 'HTMLElement', 'Blob'];
RECEIVERS.push('HTMLInputElement', 'HTMLDialogElement', 'Response', 'URLSearchParams', 'AbortSignal');

function isLackingMethod(name) {
  const meanings = RECEIVERS.flatMap((receiver) => own(globals[receiver], name) ?? []);
  return meanings.length > 0 && meanings.every((meaning) => isLacking(meaning));
}

const INSTANCES = { window: 'Window', document: 'Document', navigator: 'Navigator', crypto: 'Crypto' };

function isLackingMember(name) {
  const [owner, member] = name.split('.');
  const features = own(globals, own(INSTANCES, owner) ?? owner);
  return isLacking(own(features, `${member}_static`) ?? own(features, member));
}

export function lackingInScript(code) {
  // esbuild counts \p{…} as lacking in a browser that lacks the latest Unicode.
  // For Safari it also adds brackets that change nothing.
  const supported = { 'regexp-unicode-property-escapes': true, 'function-or-class-property-access': true };
  const lowered = (target) => transformSync(code, { target, supported, minifyWhitespace: true }).code;
  const functions = namesIn(code, /(?<![.\w$])([A-Z][A-Za-z]{3,}|[a-z]+[A-Z][A-Za-z]+)\(/g);
  return [
    ...(lowered(TARGET) === lowered('esnext') ? [] : ['syntax']),
    ...(/\(\?<[=!]/.test(code) ? ['lookbehind'] : []),
    ...functions.filter((name) => isLacking(own(globals, name) ?? own(api.Window, name))),
    ...namesIn(code, /(?<![.\w$])(\w{3,}\.\w+)/g).filter(isLackingMember),
    ...namesIn(code, /(?<!\b[A-Z]\w{2,})\.(\w+)\(/g).filter(isLackingMethod),
  ];
}

const UNITS = {
  container_query_length_units: /\dcq(w|h|i|b|min|max)\b/,
  viewport_percentage_units_dynamic: /\ddv(w|h|i|b|min|max)\b/,
  viewport_percentage_units_small: /\dsv(w|h|i|b|min|max)\b/,
  viewport_percentage_units_large: /\dlv(w|h|i|b|min|max)\b/,
  lh: /\dlh\b/,
  rlh: /\drlh\b/,
};

function lackingInDeclaration({ prop, value, parent }) {
  const property = own(css.properties, prop);
  const prefix = parent.some((each) => each.prop === `-webkit-${prop}`) ? '-webkit-' : undefined;
  const functionOf = (name) => own(css.types, name) ?? own(css.types.color, name);
  const words = value.replace(/url\([^)]*\)|"[^"]*"/g, '');
  return [
    ...(isLacking(property, prefix) ? [prop] : []),
    ...(isLacking(own(property, value), prefix) && !isLacking(property) ? [`${prop}: ${value}`] : []),
    ...namesIn(words, /([a-z-]+)\(/g).filter((name) => isLacking(functionOf(name))),
    ...Object.keys(UNITS).filter((unit) => UNITS[unit].test(words) && isLacking(css.types.length[unit])),
  ];
}

function lackingIn(node) {
  if (node.type === 'decl') return lackingInDeclaration(node);
  // What is behind a test needs no fallback.
  if (node.type === 'comment' || node.name === 'supports' || node.name === 'font-face') return [];
  const pseudos = namesIn(node.selector ?? '', /:([a-z][a-z-]+)/g);
  return [
    ...pseudos.filter((name) => isLacking(own(css.selectors, name))).map((name) => `:${name}`),
    ...(node.selector?.includes('&') ? ['nesting'] : []),
    ...(isLacking(own(css['at-rules'], node.name)) ? [`@${node.name}`] : []),
    ...(node.name === 'media' && /[<>]/.test(node.params) ? ['media range'] : []),
    ...(node.nodes ?? []).flatMap(lackingIn),
  ];
}

export const lackingInStyles = (code) => lackingIn(postcss.parse(code));
