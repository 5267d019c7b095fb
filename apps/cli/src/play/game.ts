import { hasEnded, openSession, ownPlayer, type Session } from '@hangman/client';
import { LocalRoom, type SavedRoom } from '@hangman/client/local';
import {
  type Action,
  createRoom,
  mayDodge,
  Refusal,
  type RoundRecord,
  type RoundView,
  type View,
} from '@hangman/engine';
import { figuresOf } from '@hangman/solver';
import { counted } from '../shared/counted.ts';
import type { Lists } from './lists.ts';
import { describeOutcome, describeScore } from './messages.ts';
import { showLastMove, showPicture, showReview, showRound } from './screen.ts';
import { type Choices, type Setup, setUp } from './setup.ts';
import type { Terminal } from './terminal.ts';
import type { TerminalWorld } from './world.ts';

const JUDGES = {
  file: '',
  clever: ' The judge is clever: it keeps changing its word, but never lies.',
  mystery: ' The judge is a mystery: it may be honest, or it may keep changing its word.',
};

/** One sitting at a solo room: what the player is shown and asked. */
export class Game {
  /** What the player has chosen, and what the room plays by. They differ until a round that has begun ends. */
  private chosen: Setup;
  private inForce: Setup;
  private finished: RoundRecord[] = [];
  private session?: Session;

  constructor(
    readonly terminal: Terminal,
    readonly lists: Lists,
    setup: Setup,
    private readonly source: TerminalWorld,
  ) {
    this.chosen = setup;
    this.inForce = setup;
  }

  get guessing(): boolean {
    return !hasEnded(this.view);
  }

  async begin(): Promise<void> {
    const world = this.source.worldFor(() => this.inForce.list);
    const creator = { name: 'Player', role: 'suspect', tokenHash: '' } as const;
    const plan = { code: 'TERMINAL', seed: this.source.seed, creator, settings: this.chosen.settings };
    const room = await createRoom(plan, world);
    const save = ({ finished }: SavedRoom) => {
      this.finished = finished;
    };
    const session = openSession({
      code: room.code,
      transport: new LocalRoom(room, world, { finished: [], save }).transport(room.host),
    });
    await new Promise<void>((seated) => session.state.subscribe(seated));
    this.session = session;
    this.terminal.say('Type a letter, the whole phrase, or /help.', this.describeSetup());
    this.show();
  }

  async nextRound(): Promise<void> {
    await this.applyChoices();
    await this.send({ type: 'next' });
    this.show();
  }

  async attempt(action: Action): Promise<void> {
    await this.send(action);
    const { round } = this.view;
    this.terminal.say(...showLastMove(round));
    if (round.status === 'won' || round.status === 'lost') await this.finishRound(round, round.status);
    else this.show();
  }

  /** A round in which nothing has been tried takes the change at once; any other keeps its rules. */
  async choose(change: Partial<Choices>): Promise<void> {
    this.chosen = await setUp({ ...this.chosen.choices, ...change }, this.lists, this.source, this.chosen);
    const untouched = !this.view.round.last;
    this.terminal.say(`${untouched ? '' : 'From the next round: '}${this.describeSetup()}`);
    if (!untouched) return;
    await this.source.withEntryReturned(() => this.applyChoices());
    this.show();
  }

  async add(text: string): Promise<void> {
    const { phrase, id, file } = await this.lists.add(text);
    const inPlay = id === this.chosen.list.id;
    this.terminal.say(`Added "${phrase}" to ${file}.${inPlay ? '' : ` To play that list, type /list ${id}`}`);
    if (inPlay) this.chosen = await setUp(this.chosen.choices, this.lists, this.source, this.chosen);
  }

  async review(): Promise<void> {
    const record = this.finished.find(({ round }) => round.number === this.view.round.number);
    if (!record) throw new Refusal('not_over', 'A round can be reviewed once it is over.');
    const words = this.source.wordsFor(() => this.inForce.list);
    const { steps } = await figuresOf(words, record);
    this.terminal.say(...showReview(steps, record.round.dodging), '');
  }

  farewell(): void {
    const score = ownPlayer(this.view);
    this.session?.close();
    if (score) this.terminal.say('', `You finished with ${describeScore(score)}. Thanks for playing!`);
  }

  private get view(): View {
    const live = this.session?.state.get().live;
    if (!live) throw new Error('The game has not begun.');
    return live;
  }

  private async send(action: Action): Promise<void> {
    await this.session?.send(action);
  }

  private applyChoices(): Promise<void> {
    this.inForce = this.chosen;
    return this.send({ type: 'settings', settings: this.chosen.settings });
  }

  private describeSetup(): string {
    const { list, size, choices } = this.chosen;
    const length = choices.length === 'any' ? '' : ` of ${counted(choices.length, 'letter')}`;
    const entries = counted(size, 'entry', 'entries');
    const misses = counted(choices.misses, 'miss', 'misses');
    return `${list.name}, ${entries}${length}, ${misses}.${JUDGES[choices.judge]}`;
  }

  private show(): void {
    this.terminal.say(...showRound(this.view.round, this.terminal.columns()));
  }

  private async finishRound(round: RoundView, status: 'won' | 'lost'): Promise<void> {
    this.terminal.say('', ...showPicture(round, this.terminal.columns()), '');
    if (round.mystery) await this.askVerdict();
    this.terminal.say(describeOutcome(status, round.phrase ?? ''));
    if (round.also) this.terminal.say(`Also right: ${round.also.join(' / ')}`);
    if (round.note) this.terminal.say(`Note: ${round.note}`);
    if (mayDodge(this.inForce.choices)) await this.review();
  }

  private async askVerdict(): Promise<void> {
    let reply: string | undefined;
    do reply = (await this.terminal.ask('Was the judge honest or clever? (h/c)'))?.toLowerCase();
    while (reply !== undefined && !/^(h|honest|c|clever|\/quit)$/.test(reply));
    // Only a verdict opens the truth, so one is given for a player who leaves instead.
    await this.send({ type: 'verdict', judge: reply?.startsWith('c') ? 'clever' : 'honest' });
    const { verdict, judge } = this.view.round.mystery ?? {};
    if (reply === '/quit') this.terminal.close();
    else if (reply) this.terminal.say(verdict === judge ? 'Right!' : 'Not this time.');
    this.terminal.say(`The judge was ${judge}.`);
  }
}
