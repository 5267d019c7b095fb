// The body of a function that is given `sentences`. It runs in browsers of any age, so its syntax is that of 2009.
var app = document.getElementById('app');

function say(sentence) {
  var line = app.appendChild(document.createElement('p'));
  line.className = 'unstarted';
  line.setAttribute('role', 'alert');
  line.textContent = sentence;
}

function onError(event) {
  var ofScript = event.target === window || event.target.tagName === 'SCRIPT';
  if (ofScript && !app.firstChild) say(sentences.notLoaded);
}

if (window.CSSLayerBlockRule && window.HTMLDialogElement && [].findLast) {
  addEventListener('error', onError, true);
} else {
  // With nowhere to draw, the app does not start.
  app.removeAttribute('id');
  say(sentences.tooOld);
}
