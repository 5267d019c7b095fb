import { join } from 'node:path';
import type { Library } from '@hangman/words';
import { Router } from 'express';
import { Assignments } from './assignments/assignments.ts';
import { assignmentRoutes } from './assignments/routes.ts';
import { Starts } from './assignments/starts.ts';
import { AssignmentStore } from './assignments/store.ts';
import { Lessons } from './classes/lessons.ts';
import { Roll } from './classes/roll.ts';
import { classRoutes } from './classes/routes.ts';
import { ClassStore } from './classes/store.ts';
import { Term } from './classes/term.ts';
import { deskRoutes } from './desk/routes.ts';
import { Keyrings } from './keyrings/keyrings.ts';
import { keyringRoutes } from './keyrings/routes.ts';
import { KeyringStore } from './keyrings/store.ts';
import { History } from './learners/history.ts';
import { Practice } from './learners/practice.ts';
import { learnerRoutes } from './learners/routes.ts';
import { LearnerStore } from './learners/store.ts';
import { Studies } from './learners/studies.ts';
import { ListWorker } from './lists/list-worker.ts';
import { Lists } from './lists/lists.ts';
import { OwnLists } from './lists/own-lists.ts';
import { listRoutes } from './lists/routes.ts';
import { ListStore } from './lists/store.ts';
import { WordSets } from './lists/word-sets.ts';
import { Push } from './notices/push.ts';
import { recordNotices } from './notices/recorder.ts';
import { noticeRoutes } from './notices/routes.ts';
import { NoticeSender } from './notices/sender.ts';
import { NoticeStore } from './notices/store.ts';
import type { ServerOptions } from './options.ts';
import { Pairings } from './pairings/pairings.ts';
import { pairingRoutes } from './pairings/routes.ts';
import { recordWaiter } from './pairings/store.ts';
import { Cluster } from './platform/cluster.ts';
import type { Database } from './platform/database/database.ts';
import { Expiry } from './platform/expiry.ts';
import { Fullness } from './platform/fullness.ts';
import { CAPS } from './platform/limits.ts';
import { createLog } from './platform/log.ts';
import { Callers } from './platform/network.ts';
import { createRateLimiter, UNLIMITED } from './platform/rate-limiter.ts';
import { Shutdown } from './platform/shutdown.ts';
import { ChallengeStore, recordChallenger } from './puzzles/challenge-store.ts';
import { Challenges } from './puzzles/challenges.ts';
import { Daily } from './puzzles/daily.ts';
import { DailyStore, recordDaily } from './puzzles/daily-store.ts';
import { puzzleRoutes } from './puzzles/routes.ts';
import { recordReport } from './reports/recorder.ts';
import { Reports } from './reports/reports.ts';
import { reportRoutes } from './reports/routes.ts';
import { ReportStore } from './reports/store.ts';
import { ChatStore, recordRemovedChat } from './rooms/chat-store.ts';
import { RoomExpiry } from './rooms/expiry.ts';
import { RoomFactory } from './rooms/factory.ts';
import { gameRoutes } from './rooms/games.ts';
import { recordListUse } from './rooms/list-uses.ts';
import { Rooms } from './rooms/rooms.ts';
import { roomRoutes } from './rooms/routes.ts';
import { RoomScheduler } from './rooms/scheduler.ts';
import { Chat } from './rooms/sockets/chat.ts';
import { createHandlers } from './rooms/sockets/handlers.ts';
import { Peers } from './rooms/sockets/peers.ts';
import { Viewers } from './rooms/sockets/viewers.ts';
import { RoomStore } from './rooms/store.ts';
import { createWorld } from './rooms/world.ts';
import { SolverPool } from './solver/pool.ts';
import { Reviewer } from './solver/reviewer.ts';
import { choiceRoutes } from './solver/routes.ts';
import { SolverThreads } from './solver/threads.ts';

/** The caller of work that no address is known for. */
const NOBODY = '';

/** Wires the features of one node together. Nothing else knows them all. */
export function createParts(options: ServerOptions, library: Library, db: Database) {
  const caps = { ...CAPS, ...options.caps };
  const log = createLog(options.logLevel);
  const cluster = new Cluster(db);
  const now = () => cluster.now();
  const expiry = new Expiry(db, now, log);
  const fullness = new Fullness(caps, log);
  const callers = new Callers(options);
  const limiter = options.rateLimit ? createRateLimiter(callers) : UNLIMITED;

  const listStore = new ListStore(db, caps);
  const listWorker = new ListWorker(join(options.dist, 'lib/list-thread.js'), caps);
  const wordSets = new WordSets(db, fullness);
  const lists = new Lists(library, listStore, wordSets);
  const ownListsFor = (caller: string) => new OwnLists(listStore, listWorker, caller);

  const solverThreads = new SolverThreads(join(options.dist, 'lib/solver-thread.js'), caps);
  const solverFor = (caller: string) => new SolverPool(solverThreads, () => caller);
  const reviewer = new Reviewer(lists, solverFor);

  const roomStore = new RoomStore(db, [
    recordChallenger,
    recordDaily,
    recordReport,
    recordWaiter,
    recordListUse,
    recordRemovedChat,
    recordNotices(now),
  ]);
  const viewers = new Viewers(now);
  function callerIn(code: string): string {
    const player = viewers.firstSeated(code);
    return player ? callers.addressOf(player.request) : NOBODY;
  }
  const worldAsking = (solver: SolverPool) => createWorld(lists, solver, now);
  const worldFor = (caller: string) => worldAsking(solverFor(caller));
  const worldOf = (code: string) => worldAsking(new SolverPool(solverThreads, () => callerIn(code)));
  const world = worldFor(NOBODY);
  const peers: Peers = new Peers(
    db.channel,
    viewers,
    cluster.node,
    (code, revision) => void scheduler.catchUp(code, revision),
    (code, talk) => chat.tell(code, talk),
  );
  const reconnectAll = (code: string) => viewers.reconnectAll(code);
  const rooms = new Rooms(
    roomStore,
    {
      changed: (room, next) => viewers.show(room, next),
      written: (code, revision) => peers.announce(code, revision),
      rewound: reconnectAll,
    },
    caps.roomQueue,
  );
  const chatStore = new ChatStore(db);
  const chat = new Chat({ rooms, chatStore, viewers, sayEverywhere: (code, talk) => peers.say(code, talk) });
  const roomFactory = new RoomFactory({ rooms, roomStore, world, worldFor, reconnectAll, log, fullness });
  const scheduler: RoomScheduler = new RoomScheduler({ rooms, roomStore, worldOf, cluster, viewers, log });
  const pairings = new Pairings({ db, rooms, roomFactory, scheduler, world });

  const reportStore = new ReportStore(db);
  const reports = new Reports({ reportStore, wordSets, rooms, roomStore, scheduler, world });
  const daily = new Daily(new DailyStore(db), roomFactory);
  const challengeStore = new ChallengeStore(db, reportStore, caps.challenges);
  const challenges = new Challenges(challengeStore, roomFactory, world, reviewer);
  const assignmentStore = new AssignmentStore(db, reportStore, caps.assignments);
  const assignments = new Assignments({ assignmentStore, reportStore, lists, solverFor });
  const starts = new Starts({
    library,
    assignmentStore,
    reportStore,
    rooms,
    roomStore,
    roomFactory,
    wordSets,
    fullness,
  });
  const learnerStore = new LearnerStore(db, fullness);
  const history = new History(db);
  const studies = new Studies({ history, lists, solverFor });
  const practice = new Practice({
    history,
    studies,
    library,
    lists,
    wordSets,
    reports,
    reportStore,
    roomFactory,
    roomStore,
  });
  const classStore = new ClassStore(db, caps.classes);
  const roll = new Roll({ classStore, reportStore, reports, roomFactory });
  const term = new Term(db, classStore, reportStore);
  const lessons = new Lessons({ db, rooms, roomFactory, reportStore, learnerStore });
  const noticeStore = new NoticeStore(db);
  const push = new Push(options, noticeStore);
  const keyringStore = new KeyringStore(db, caps);

  return {
    ...{ caps, fullness, log, cluster, callers, limiter, viewers, peers, chat, rooms, roomFactory },
    shutdown: new Shutdown(),
    scheduler,
    push,
    noticeSender: new NoticeSender({ noticeStore, roomStore, push, cluster, log }),
    pairings,
    handlers: createHandlers({ rooms, callerIn, worldOf, peers, chat, reviewer }),
    routes: Router()
      .use(
        '/rooms',
        roomRoutes({
          rooms,
          roomStore,
          roomFactory,
          reviewer,
          callers,
          limiter,
          worldOf,
          isForClass: (room) => lessons.has(room),
        }),
      )
      .use('/rooms', noticeRoutes({ rooms, noticeStore, push, limiter }))
      .use('/pairings', pairingRoutes({ pairings, allowed: options.pairing, callers, limiter }))
      .use('/games', gameRoutes(roomStore, chatStore, limiter))
      .use('/lists', choiceRoutes({ lists, solverFor, callers, limiter }))
      .use('/lists', listRoutes({ lists, ownListsFor, callers, limiter, uploads: options.uploads, caps }))
      .use('/keyring', keyringRoutes(new Keyrings(keyringStore), limiter))
      .use(puzzleRoutes(daily, challenges, limiter, callers))
      .use(assignmentRoutes({ assignments, listStore, starts, classStore, learnerStore, callers, limiter }))
      .use(classRoutes({ classStore, roll, term, lessons, wordSets, callers, limiter }))
      .use(
        learnerRoutes({ learnerStore, history, practice, reports, callers, reportStore, roomStore, limiter }),
      )
      .use('/desk', deskRoutes({ listStore, reportStore, classStore, limiter }))
      .use(reportRoutes(reports, limiter)),
    async expire() {
      for (const part of [
        classStore,
        learnerStore,
        reports,
        new RoomExpiry(db, roomStore),
        listStore,
        wordSets,
        keyringStore,
      ])
        await part.expire(expiry);
    },
    /** Frees what running rounds have let go, and counts what the server holds. */
    async takeStock() {
      await listStore.dropReplaced();
      for (const part of [
        roomFactory,
        reportStore,
        classStore,
        learnerStore,
        listStore,
        wordSets,
        keyringStore,
      ])
        await part.measure(fullness);
    },
    threads: [solverThreads, listWorker],
  };
}
