// The body of a function that is given `languages` and `stages`. It runs in browsers of any age, so its syntax is
// that of 2009.
var SLOW_MS = 2000;
var PLAIN_FONTS_MS = 4000;
var root = document.documentElement;

function storedChoice() {
  try {
    return localStorage.getItem(['hangman', new URL(document.baseURI).pathname, 'language'].join(''));
  } catch (_blocked) {
    return null;
  }
}

var linked = /[?&]lang=([^&]*)/.exec(location.search) || [];
var code = [linked[1], storedChoice()]
  .concat(navigator.languages || navigator.language, 'en')
  .map((tag) => String(tag).toLowerCase().split(/[-_]/)[0])
  .filter({}.hasOwnProperty, languages)[0];
var language = languages[code];

function link(rel, href, as) {
  var tag = document.createElement('link');
  tag.rel = rel;
  tag.href = href;
  if (as) tag.as = as;
  if (as) tag.crossOrigin = '';
  if (href) document.head.appendChild(tag);
  return tag;
}

root.lang = code;
root.dir = language.dir;
document.title = language.product;
document.querySelector('meta[name=description]').content = language.description;
link('modulepreload', language.words);
link('manifest', language.manifest);

function say(sentence) {
  var app = document.getElementById('app');
  if (!app) return setTimeout(say, 50, sentence);
  if (app.firstChild) return;
  var line = app.appendChild(document.createElement('p'));
  line.className = 'unstarted';
  line.setAttribute('role', 'alert');
  line.textContent = sentence;
}

function onError(event) {
  if (event.target === window || event.target.tagName === 'SCRIPT') say(language.notLoaded);
}

// On a slow line the room does not wait to be asked for, and goes before the fonts.
function hurryIfSlow() {
  if (performance.getEntriesByName(new URL(stages.start.script, document.baseURI).href).length) return;
  link('modulepreload', language.play);
  link('modulepreload', stages.connection.script);
  link('modulepreload', stages.start.script).onload = () => {
    link('modulepreload', stages.room.script);
    link('preload', stages.room.styles, 'style');
  };
  root.setAttribute('data-plain-fonts', '');
  setTimeout(() => root.removeAttribute('data-plain-fonts'), PLAIN_FONTS_MS);
}

if (window.CSSLayerBlockRule && window.HTMLDialogElement && [].findLast) {
  addEventListener('error', onError, true);
  if (stages.start.script) setTimeout(hurryIfSlow, SLOW_MS);
} else {
  // The app does not start where this is set.
  root.setAttribute('data-too-old', '');
  say(language.tooOld);
}
