import { type Attempt, counted, describeOutcome, describeScore, Refusal, standingOf } from '@hangman/engine';
import { review } from '@hangman/solver';
import { type Choices, type Dealt, Judge, type Setup, setUp } from './play-judge.ts';
import type { Lists } from './play-lists.ts';
import { showLastMove, showPicture, showReview, showRound } from './play-screen.ts';
import type { Terminal } from './play-terminal.ts';

const JUDGES = {
  file: '',
  clever: ' The judge is clever: it keeps changing its word, but never lies.',
  mystery: ' The judge is a mystery: it may be honest, or it may keep changing its word.',
};

/** One sitting: rounds against one judge, and their score. */
export class Game {
  readonly terminal: Terminal;
  readonly lists: Lists;
  private readonly judge: Judge;
  private readonly score = { wins: 0, losses: 0 };
  private setup: Setup;
  private dealt: Dealt;

  constructor(terminal: Terminal, lists: Lists, setup: Setup, seed: string) {
    this.terminal = terminal;
    this.lists = lists;
    this.setup = setup;
    this.judge = new Judge(seed);
    this.dealt = this.judge.deal(setup);
  }

  get guessing(): boolean {
    return standingOf(this.dealt.round).status === 'guessing';
  }

  welcome(): void {
    this.terminal.say('Type a letter, the whole phrase, or /help.', this.describeSetup());
    this.show();
  }

  nextRound(): void {
    this.dealt = this.judge.deal(this.setup);
    this.show();
  }

  async attempt(attempt: Attempt): Promise<void> {
    const round = this.judge.answer(this.dealt, attempt);
    this.dealt = { ...this.dealt, round };
    this.terminal.say(...showLastMove(round));
    const { status } = standingOf(round);
    if (status === 'guessing') this.show();
    else await this.finishRound(status);
  }

  /** A round in which nothing has been tried is dealt anew; any other keeps its rules. */
  async choose(change: Partial<Choices>): Promise<void> {
    this.setup = await setUp({ ...this.setup.choices, ...change }, this.lists);
    const untouched = this.dealt.round.moves.length === 0;
    this.terminal.say(`${untouched ? '' : 'From the next round: '}${this.describeSetup()}`);
    if (!untouched) return;
    this.judge.takeBack();
    this.nextRound();
  }

  async add(text: string): Promise<void> {
    const { phrase, id, file } = await this.lists.add(text);
    const inPlay = id === this.setup.list.id;
    this.terminal.say(`Added "${phrase}" to ${file}.${inPlay ? '' : ` To play that list, type /list ${id}`}`);
    if (inPlay) this.setup = await setUp(this.setup.choices, this.lists);
  }

  review(): void {
    if (this.guessing) throw new Refusal('not_over', 'A round can be reviewed once it is over.');
    const { setup, round, dodges } = this.dealt;
    this.terminal.say(...showReview(review(setup.lexicon, round), dodges), '');
  }

  farewell(): void {
    this.terminal.say('', `You finished with ${describeScore(this.score)}. Thanks for playing!`);
  }

  private describeSetup(): string {
    const { list, pool, choices } = this.setup;
    const length = choices.length === 'any' ? '' : ` of ${counted(choices.length, 'letter')}`;
    const entries = counted(pool.length, 'entry', 'entries');
    const misses = counted(choices.misses, 'miss', 'misses');
    return `${list.name}, ${entries}${length}, ${misses}.${JUDGES[choices.judge]}`;
  }

  private show(): void {
    this.terminal.say(...showRound(this.dealt.round, this.dealt.clue, this.terminal.columns()));
  }

  private async finishRound(status: 'won' | 'lost'): Promise<void> {
    const { setup, round } = this.dealt;
    this.score[status === 'won' ? 'wins' : 'losses']++;
    this.terminal.say('', ...showPicture(round, this.terminal.columns()), '');
    if (setup.choices.judge === 'mystery') await this.askVerdict();
    this.terminal.say(describeOutcome(status, round.phrase));
    if (setup.choices.judge !== 'file') this.review();
  }

  private async askVerdict(): Promise<void> {
    const truth = this.dealt.dodges ? 'clever' : 'honest';
    let reply: string | undefined;
    do reply = (await this.terminal.ask('Was the judge honest or clever? (h/c)'))?.toLowerCase();
    while (reply !== undefined && !/^(h|honest|c|clever|\/quit)$/.test(reply));
    if (reply === '/quit') this.terminal.close();
    else if (reply) this.terminal.say(reply[0] === truth[0] ? 'Right!' : 'Not this time.');
    this.terminal.say(`The judge was ${truth}.`);
  }
}
