import { alphabetFor, type RoundRecord, type RoundRules, readPhrase, unwrap } from '@hangman/engine';
import type { Rating, Review } from '@hangman/protocol';
import { reviewOf } from '@hangman/solver';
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

  /** The figures do not depend on whose results the asker may see, so a class shares them. */
  async review(record: RoundRecord, caller: string): Promise<Review> {
    const { results, winners, closing, ...played } = record.round;
    return { ...(await this.reviewOnce({ ...record, round: played }, caller)), round: record.round };
  }

  private reviewOnce(record: RoundRecord, caller: string): Promise<Review> {
    const key = JSON.stringify(record);
    const known = this.reviews.get(key);
    if (known) return known;
    const review = reviewOf(this.solverFor(caller).over(this.lists), record);
    this.reviews.set(key, review);
    // The solver's threads remember the refusals that would only come again.
    review.catch(() => this.reviews.delete(key));
    return review;
  }
}
