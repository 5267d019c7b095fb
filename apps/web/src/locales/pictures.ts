import { PICTURE_CATEGORIES, type PictureCategory, pictureListId } from '@hangman/engine';
import { ph, t } from '@lingui/core/macro';
import { INTERFACES } from './languages.ts';
import { languageName } from './names.ts';

const categories: Record<PictureCategory, string> = {
  animals: t({
    message: 'Animals',
    context: 'pictures',
    comment: 'Stands in for a picture: name no single thing',
  }),
  food: t({ message: 'Food and drink', comment: 'Stands in for a picture: name no single thing' }),
  nature: t({ message: 'Nature', comment: 'Stands in for a picture: name no single thing' }),
  travel: t({ message: 'Places and travel', comment: 'Stands in for a picture: name no single thing' }),
  people: t({ message: 'People and the body', comment: 'Stands in for a picture: name no single thing' }),
  clothes: t({ message: 'Things to wear', comment: 'Stands in for a picture: name no single thing' }),
  play: t({ message: 'Sport and play', comment: 'Stands in for a picture: name no single thing' }),
  things: t({ message: 'Everyday things', comment: 'Stands in for a picture: name no single thing' }),
};

function listName(code: string, category?: PictureCategory): string {
  const language = languageName(code);
  return category
    ? t`Pictures: ${language}, ${ph({ category: categories[category] })}`
    : t`Pictures: ${language}`;
}

export const pictures = {
  language: t`Language to guess in`,
  category: t`Category`,
  everything: t`A bit of everything`,
  categories,
  /** By id. Each language of the interface has a picture list. */
  lists: Object.keys(INTERFACES).flatMap((code) =>
    [undefined, ...PICTURE_CATEGORIES].map(
      (category) => [pictureListId(code, category), listName(code, category)] as const,
    ),
  ),
  clue: t`Clue`,
  clues: {
    picture: t({ message: 'Picture', context: 'kind of clue' }),
    word: t({ message: 'Word', context: 'kind of clue' }),
    both: t({ message: 'Both', context: 'kind of clue' }),
  },
  clueHelp: t`Each player reads the word in their own language. If it looks like the answer, they get the picture.`,
  picture: t`A picture`,
  pictureIn: (category: string) => t`A picture from the category “${category}”`,
  pictureOf: (word: string) => t`A picture of “${word}”`,
  say: t`Say it aloud`,
  unsaid: t`This device could not say it aloud.`,
};
