import { alphabetFor, type RoundRecord, type RoundRules, readPhrase, unwrap } from '@hangman/engine';
import type { Rating, Review } from '@hangman/protocol';
import { LRUCache } from 'lru-cache';
import type { Lists } from '../lists/lists.ts';
import { refusal } from '../platform/refusals.ts';
import type { SolverPool } from './pool.ts';

/** Rates phrases and reviews rounds. */
export class Reviewer {
  /** A whole class asks for the same review at once. */
  private readonly reviews = new LRUCache<string, Promise<Review>>({ max: 100 });

  constructor(
    private readonly lists: Lists,
    private readonly solver: SolverPool,
  ) {}

  async rate(typed: string, rules: Pick<RoundRules, 'language' | 'accents'>): Promise<Rating> {
    const { language, accents } = rules;
    const alphabet = alphabetFor(rules);
    const phrase = unwrap(readPhrase(typed, alphabet));
    const dictionary = this.lists.dictionary(language);
    if (!dictionary) {
      throw refusal('no_dictionary', language);
    }
    return this.solver.ask('slow', 'rate', { dictionary }, { phrase, language, accents });
  }

  review(record: RoundRecord): Promise<Review> {
    const key = JSON.stringify(record);
    const known = this.reviews.get(key);
    if (known) return known;
    const review = this.workOut(record);
    this.reviews.set(key, review);
    review.catch(() => this.reviews.delete(key));
    return review;
  }

  /** An honest round is reviewed by the dictionary: its own list's other entries are still to be played. */
  private async workOut({ round, list: dealtFrom }: RoundRecord): Promise<Review> {
    const dictionary = this.lists.dictionary(round.language);
    const list = (dealtFrom && (await this.lists.findIfKept(dealtFrom))) ?? dictionary;
    const found = await this.solver.ask('slow', 'review', { list }, { ...round, misses: round.missLimit });
    return { round, ...found, rating: dictionary && (await this.rate(round.phrase, round)) };
  }
}
