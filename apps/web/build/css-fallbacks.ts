import hasPseudo from 'css-has-pseudo';
import { Features, transform } from 'lightningcss';
import postcss, { type AtRule, type Root, Rule } from 'postcss';
import type { Plugin } from 'vite';

/** Chrome before 108 has no `dvh`. tokens.css sets `--dvh` where there is one. */
function dynamicHeights(root: Root) {
  root.walkDecls(/^(?!--dvh$)/, (declaration) => {
    declaration.value = declaration.value.replace(/(-?[\d.]+)dvh\b/g, 'calc($1 * var(--dvh, 1vh))');
  });
}

const TRANSFORMS = ['translate', 'rotate', 'scale'];

/** Chrome before 104 has only `transform`. Animations do without. */
function separateTransforms(root: Root) {
  root.walkRules((rule) => {
    if ((rule.parent as AtRule).name === 'keyframes') return;
    const own = rule.nodes.flatMap((node) =>
      node.type === 'decl' && TRANSFORMS.includes(node.prop) ? node : [],
    );
    if (own.length === 0) return;
    const steps = own
      .filter(({ value }) => value !== 'none')
      .sort((a, b) => TRANSFORMS.indexOf(a.prop) - TRANSFORMS.indexOf(b.prop))
      .map(({ prop, value }) => `${prop}(${postcss.list.space(value).join(', ')})`);
    rule.after(`@supports not (scale: 1) { ${rule.selector} { transform: ${steps.join(' ') || 'none'} } }`);
  });
}

/** Safari 15 can only hide what overflows. */
function clipping(root: Root) {
  root.walkDecls(/^overflow(-[xy])?$/, ({ value, parent }) => {
    if (value !== 'clip' || !(parent instanceof Rule)) return;
    parent.after(`@supports not (overflow: clip) { ${parent.selector} { overflow: hidden } }`);
  });
}

/** Adds the fallbacks that Vite's own lowering lacks, so that a style sheet can be written for today's browsers. */
export function cssFallbacks(): Plugin {
  const processor = postcss([dynamicHeights, separateTransforms, clipping, hasPseudo()]);
  return {
    name: 'css-fallbacks',
    apply: 'build',
    transform: {
      filter: { id: /\.css$/ },
      async handler(code, filename) {
        const flat = transform({ filename, code: Buffer.from(code), include: Features.Nesting }).code;
        return (await processor.process(flat.toString(), { from: filename })).css;
      },
    },
  };
}
