import type { Report, ReportChanges, ReportPlayer, ReportResult, ReportWord } from './reports.ts';

// The server works a report out with these, and so does a page that follows its changes.

const MISSPELLINGS_SHOWN = 3;

interface Total {
  first: ReportResult;
  boards: ReportResult[];
  spellings: NonNullable<ReportResult['spelling']>[];
}

/** Someone who starts again has seen the words that they finished before, but not the rest. */
function totalsOf(players: ReportPlayer[]): Total[] {
  const totals = new Map<string, Total>();
  const earlier = new Map<string, ReportResult[]>();
  for (const { person, results } of [...players].sort((a, b) => a.attempt - b.attempt)) {
    const before = earlier.get(person) ?? [];
    for (const result of results) {
      const total = totals.get(result.phrase) ?? { first: result, boards: [], spellings: [] };
      totals.set(result.phrase, total);
      const seen = before.filter(({ phrase }) => phrase === result.phrase);
      if (seen.length === 0) total.boards.push(result);
      if (result.spelling && !seen.some(({ spelling }) => spelling)) total.spellings.push(result.spelling);
    }
    earlier.set(person, before.concat(results));
  }
  return [...totals.values()];
}

function spellingOf({ spellings }: Total) {
  const wrong = new Map<string, { typed: string; count: number }>();
  for (const { typed } of spellings.filter(({ right }) => !right)) {
    const known = wrong.get(typed.toLowerCase()) ?? { typed, count: 0 };
    wrong.set(typed.toLowerCase(), { typed: known.typed, count: known.count + 1 });
  }
  const commonest = [...wrong.values()].filter(({ typed }) => typed).sort((a, b) => b.count - a.count);
  return {
    spellings: spellings.length,
    spelled: spellings.filter(({ right }) => right).length,
    misspellings: commonest.slice(0, MISSPELLINGS_SHOWN),
  };
}

const shareRight = ({ spellings, spelled = 0, solved, played }: ReportWord) =>
  spellings ? spelled / spellings : solved / played;

/** Hardest first: by the share who spelled a word or else solved it, and then by the misses that it cost. */
function wordsOf({ players, language, spelling }: Omit<Report, 'words'>): ReportWord[] {
  const words = totalsOf(players).map((total): ReportWord => {
    const { first, boards } = total;
    return {
      ...{ phrase: first.phrase, clue: first.clue, played: boards.length },
      solved: boards.filter(({ outcome }) => outcome === 'won').length,
      averageMisses: boards.reduce((sum, { misses }) => sum + misses, 0) / boards.length,
      ...(spelling && spellingOf(total)),
      hard: false,
    };
  });
  const missesDecide = words.every(({ solved, played, spellings }) => solved === played && !spellings);
  return words
    .map((word) => ({ ...word, hard: missesDecide ? word.averageMisses > 0 : shareRight(word) < 1 }))
    .sort(
      (a, b) =>
        shareRight(a) - shareRight(b) ||
        b.averageMisses - a.averageMisses ||
        a.phrase.localeCompare(b.phrase, language),
    );
}

/** The report after some changes. Players who have not changed stay the same objects. */
export function reportAfter(
  { revision, playerCount, ...changed }: ReportChanges,
  before: ReportPlayer[] = [],
): Report {
  const collator = new Intl.Collator(changed.language, { numeric: true, sensitivity: 'accent' });
  const byId = new Map([...before, ...changed.players].map((player) => [player.id, player]));
  const players = [...byId.values()].sort(
    (a, b) => collator.compare(a.name, b.name) || a.attempt - b.attempt,
  );
  return { ...changed, words: wordsOf({ ...changed, players }), players };
}
