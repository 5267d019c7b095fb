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

  private async workOut(record: RoundRecord): Promise<Review> {
    const { round } = record;
    const figures = await this.figuresOf(record);
    const rating = this.lists.dictionary(round.language) && (await this.rate(round.phrase, round));
    return { round, ...figures, rating };
  }

  /** Counts among what the player knew the phrase to be from: a dodging judge's list, a category, or any word. */
  private async figuresOf({ round, list: dodgedIn, dealtFrom }: RoundRecord) {
    const played = { ...round, misses: round.missLimit };
    const category = dealtFrom && (await this.categoryOf(dealtFrom));
    if (category) {
      const steps = await this.solver.ask('slow', 'reviewInCategory', { list: category }, played);
      return { steps, basis: 'entries', category: category.name, list: category.id } as const;
    }
    const list = dodgedIn && (await this.lists.findIfKept(dodgedIn));
    return this.solver.ask('slow', 'review', list ? { list } : this.lists.knownIn(round.language), played);
  }

  private async categoryOf({ id, version }: NonNullable<RoundRecord['dealtFrom']>) {
    if (!this.lists.catalogue().some((each) => each.id === id && each.group === 'category')) return undefined;
    const category = await this.lists.find(id);
    // Another release's category may lack the phrase.
    return category.version === version ? category : undefined;
  }
}
