import { alphabetFor, type RoundRecord, type RoundRules, readPhrase, unwrap } from '@hangman/engine';
import type { Rating, Review } from '@hangman/protocol';
import { LRUCache } from 'lru-cache';
import type { Lists } from '../lists/lists.ts';
import { refusal } from '../platform/refusals.ts';
import type { SolverPool } from './pool.ts';

/** A review is about this many times the size of its round's record. */
const REVIEW_TO_RECORD = 20;

/** Rates phrases and reviews rounds, each for the address that asks. */
export class Reviewer {
  /** A whole class asks for the same review at once. */
  private readonly reviews = new LRUCache<string, Promise<Review>>({
    maxSize: 16 * 2 ** 20,
    sizeCalculation: (_, record) => REVIEW_TO_RECORD * record.length,
  });

  constructor(
    private readonly lists: Lists,
    private readonly solverFor: (caller: string) => SolverPool,
  ) {}

  async rate(
    typed: string,
    rules: Pick<RoundRules, 'language' | 'accents'>,
    caller: string,
  ): Promise<Rating> {
    const { language, accents } = rules;
    const alphabet = alphabetFor(rules);
    const phrase = unwrap(readPhrase(typed, alphabet));
    const dictionary = this.lists.dictionary(language);
    if (!dictionary) {
      throw refusal('no_dictionary', language);
    }
    return this.solverFor(caller).ask('slow', 'rate', { dictionary }, { phrase, language, accents });
  }

  review(record: RoundRecord, caller: string): Promise<Review> {
    const key = JSON.stringify(record);
    const known = this.reviews.get(key);
    if (known) return known;
    const review = this.workOut(record, caller);
    this.reviews.set(key, review);
    // The solver's threads remember the refusals that would only come again.
    review.catch(() => this.reviews.delete(key));
    return review;
  }

  private async workOut(record: RoundRecord, caller: string): Promise<Review> {
    const { round } = record;
    const figures = await this.figuresOf(record, this.solverFor(caller));
    const rating = this.lists.dictionary(round.language) && (await this.rate(round.phrase, round, caller));
    return { round, ...figures, rating };
  }

  /** Counts among what the player knew the phrase to be from: a dodging judge's list, a category, or any word. */
  private async figuresOf({ round, list: dodgedIn, dealtFrom }: RoundRecord, solver: SolverPool) {
    const played = { ...round, misses: round.missLimit };
    const category = dealtFrom && (await this.categoryOf(dealtFrom));
    if (category) {
      const steps = await solver.ask('slow', 'reviewInCategory', { list: category }, played);
      return { steps, basis: 'entries', category: category.name, list: category.id } as const;
    }
    const list = dodgedIn && (await this.lists.findIfKept(dodgedIn));
    return solver.ask('slow', 'review', list ? { list } : this.lists.knownIn(round.language), played);
  }

  private async categoryOf({ id, version }: NonNullable<RoundRecord['dealtFrom']>) {
    if (!this.lists.catalogue().some((each) => each.id === id && each.group === 'category')) return undefined;
    const category = await this.lists.find(id);
    // Another release's category may lack the phrase.
    return category.version === version ? category : undefined;
  }
}
