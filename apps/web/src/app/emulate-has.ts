// Chrome has `:has()` from 105, and Firefox from 121. The build has written each such rule again, for this script.
if (!CSS.supports('selector(:has(a))')) {
  void import('css-has-pseudo/browser').then(({ default: emulateHas }) => emulateHas(document));
}
