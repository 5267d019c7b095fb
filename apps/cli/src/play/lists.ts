import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Entry, Refusal, unwrap, type WordList } from '@hangman/engine';
import {
  addEntries,
  dataDirectory,
  describeList,
  explainFileError,
  type Library,
  type ListInfo,
  makeFolder,
  type ReadOptions,
  readListFile,
} from '@hangman/words';

export type PlayList = Omit<WordList, 'version'>;

const OWN_ID = 'my-words';

/** The library, together with the player's own list and what they add while playing. */
export class Lists {
  readonly library: Library;
  private readonly reading: ReadOptions;
  private readonly ownFile = join(dataDirectory(), `${OWN_ID}.txt`);
  private readonly addedPhrases: Entry[] = [];

  /** `reading` is how the player asked for the phrase file to be read. Its language holds for their own list too. */
  constructor(library: Library, reading: ReadOptions) {
    this.library = library;
    this.reading = reading;
  }

  private async readOwn(): Promise<PlayList> {
    if (!existsSync(this.ownFile)) {
      throw new Refusal('no_own_list', 'You have no list of your own yet: /add WORD in a game starts one.');
    }
    const { entries, language } = await readListFile(this.ownFile, { language: this.reading.language });
    return { id: OWN_ID, name: 'My words', language, entries };
  }

  async find(id: string): Promise<PlayList> {
    const list = this.library.list(id);
    if (list) return id === 'phrases' ? { ...list, entries: list.entries.concat(this.addedPhrases) } : list;
    if (id === OWN_ID) return this.readOwn();
    const ids = (await this.catalogue()).map((info) => info.id).join(', ');
    throw new Refusal('unknown_list', `There is no list "${id}": choose one of ${ids}.`);
  }

  async catalogue(): Promise<ListInfo[]> {
    // An own list that cannot be read says why when it is chosen.
    const own = await this.readOwn().catch(() => undefined);
    return this.library.catalogue().concat(own ? describeList(own, 'custom') : []);
  }

  /** Adds to the phrase file in use or, when that is the bundled one, to the player's own list. */
  async add(text: string): Promise<{ phrase: string; id: string; file: string }> {
    const { phraseFile } = this.library;
    const file = phraseFile ?? this.ownFile;
    try {
      if (!phraseFile) makeFolder(dataDirectory());
    } catch (error) {
      throw explainFileError(error, 'write', file);
    }
    const options = phraseFile ? this.reading : { language: this.reading.language };
    const [phrase = text] = (await addEntries(file, [text], options)).map(unwrap);
    if (phraseFile) this.addedPhrases.push({ phrase });
    return { phrase, id: phraseFile ? 'phrases' : OWN_ID, file };
  }
}
