import { t } from '@lingui/core/macro';
import { number } from './grammar.ts';

export const common = {
  product: t`Hangman`,
  countedTitle: (count: number, title: string) => `(${number(count)}) ${title}`,
  title: (page: string) => t`${page} · Hangman`,
  home: t`Hangman, home`,
  backHome: t`Back to the start`,
  close: t`Close`,
  cancel: t`Cancel`,
  loading: t`Loading…`,
  retry: t`Try again`,
  offline: t`This needs the server, which cannot be reached. Check your connection and try again.`,
  fault: t`Something went wrong. Please try again.`,
  brokenPage: t`This page did not load`,
  brokenPageHelp: t`The connection may have dropped, or the game was updated. Your rounds are safe.`,
  noPage: t`There is no such page`,
  noPageHelp: t`Check the address, or start again.`,
  yourName: t`Your name`,
  defaultName: t`Player`,
  teacher: t`Teacher`,
  copyLink: t`Copy link`,
  copied: t`Copied`,
  copyFailed: t`This browser would not copy it. Select the text and copy it yourself.`,
  share: t`Share`,
  language: t`Language`,
  showTyped: t`Show what is typed`,
  hideTyped: t`Hide what is typed`,
  qr: t`QR code to join the room`,
  notices: {
    'privacy-policy': t({ message: 'Privacy', comment: 'A link to the privacy policy of the site' }),
    'terms-of-service': t({ message: 'Legal notice', comment: 'A link to who runs the site: its imprint' }),
  },
};

export const preferences = {
  title: t`Preferences`,
  theme: t`Theme`,
  themes: { auto: t({ message: 'Automatic', context: 'theme' }), light: t`Paper`, dark: t`Slate` },
  pictureHelp: t`For the home page and the games that you start. A class has its own.`,
  picture: t`Picture`,
  pictures: { gallows: t`Gallows`, snowman: t`Snowman`, balloons: t`Balloons` },
  sound: t`Sound`,
  letterKeys: t`Letter keys guess anywhere on the page`,
  letterKeysHelp: t`When this is off, they guess only in the letter box.`,
};
