import { t } from '@lingui/core/macro';

export const noticeWords = {
  tellMe: t`Tell me when it is my move`,
  help: t`This device shows a notification when a friend has moved and you are away.`,
  on: t`You will be told on this device.`,
  blocked: t`This browser did not allow notifications. Look for them in its settings for this site.`,
  install: t`To be told when it is your move, add Hangman to your Home Screen and play there.`,
  bring: t`Bring your games along`,
  bringHelp: t`Copy this link. Then open Hangman from your Home Screen, and paste the link into the box for a code.`,
};
