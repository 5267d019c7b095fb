import { msg } from '@lingui/core/macro';

// What is said before the app runs. The build writes these into the page and the manifest, by their ids.

msg({ id: 'product', message: 'Hangman' });
msg({ id: 'description', message: 'Hangman for one, for friends or for a whole class. No accounts.' });
msg({ id: 'notLoaded', message: 'Hangman did not load. Check your connection, then reload the page.' });
msg({
  id: 'tooOld',
  message:
    'This browser is too old for Hangman, which needs Safari {safari}, Chrome {chrome}, Firefox {firefox} or newer.',
});

// The server sends this as a notice, while the app is closed.
msg({ id: 'yourMove', message: 'Your move against {name}' });
