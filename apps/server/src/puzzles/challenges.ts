import {
  checkManners,
  DEFAULT_SETTINGS,
  readEntry,
  readName,
  type Settings,
  type World,
} from '@hangman/engine';
import type {
  ChallengeResults,
  ChallengeSummary,
  challengerSchema,
  newChallengeSchema,
  Rating,
  ratingSchema,
  Seating,
} from '@hangman/protocol';
import type { z } from 'zod';
import { refusal } from '../platform/refusals.ts';
import { hashOf, newSecret } from '../platform/secrets.ts';
import type { RoomFactory } from '../rooms/factory.ts';
import type { Reviewer } from '../solver/reviewer.ts';
import type { ChallengeStore, StoredChallenge } from './challenge-store.ts';

export function summaryOf({ id, by, settings }: StoredChallenge): ChallengeSummary {
  return { id, by, language: settings.language, misses: settings.misses };
}

/** A phrase that one person sets, and that anyone with its link plays in a room of their own. */
export class Challenges {
  constructor(
    private readonly store: ChallengeStore,
    private readonly roomFactory: RoomFactory,
    private readonly world: World,
    private readonly reviewer: Reviewer,
  ) {}

  async create(asked: z.infer<typeof newChallengeSchema>): Promise<{ id: string; key: string }> {
    const { name, phrase, clue, ...chosen } = asked;
    const room = await this.roomWith(chosen);
    const by = readName(name);
    checkManners(room, by, 'name', this.world);
    const entry = readEntry(room, { phrase, clue }, this.world);
    const { accents, misses, picture, filter } = room.settings;
    const settings = { language: room.source.language, accents, misses, picture, filter };
    const [id, key] = [newSecret(), newSecret()];
    await this.store.add(id, hashOf(key), { by, entry, settings });
    return { id, key };
  }

  /** How hard a phrase would be as a challenge. */
  async rate({ phrase, ...chosen }: z.infer<typeof ratingSchema>, caller: string): Promise<Rating> {
    const { settings, source } = await this.roomWith(chosen);
    return this.reviewer.rate(phrase, { language: source.language, accents: settings.accents }, caller);
  }

  async find(id: string): Promise<StoredChallenge> {
    const challenge = await this.store.find(id);
    if (!challenge) throw refusal('unknown_challenge');
    return challenge;
  }

  play(
    { id, by, entry, settings }: StoredChallenge,
    { name, again }: z.infer<typeof challengerSchema>,
  ): Promise<Seating> {
    const puzzle = { kind: 'challenge', by, id, again: again || undefined } as const;
    return this.roomFactory.createPuzzle(name, settings, { entry, puzzle });
  }

  /** With the phrase, so only for whoever holds the key. */
  async results(challenge: StoredChallenge): Promise<ChallengeResults> {
    return { ...summaryOf(challenge), ...challenge.entry, results: await this.store.results(challenge) };
  }

  /** A challenge's phrase is read as a judge's would be in a room with these settings. */
  private async roomWith(chosen: Partial<Settings>) {
    const settings = { ...DEFAULT_SETTINGS, ...chosen };
    return { settings, source: await this.world.describe(settings) };
  }
}
