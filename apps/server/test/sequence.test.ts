import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Sequence } from '../src/platform/sequence.ts';

/** Nodes on a channel that keeps order. `deliver` passes on the next message, to all but the deaf. */
function network(count) {
  const waiting = [];
  const nodes = Array.from({ length: count }, (_, id) => ({
    heard: [],
    sequence: new Sequence(`${id}`, (message) => waiting.push([id, message])),
  }));
  function deliver(deaf = []) {
    const [from, message] = waiting.shift() ?? [];
    for (const [id, { sequence, heard }] of nodes.entries())
      if (message && id !== from && !deaf.includes(id)) heard.push(...sequence.hear(message));
  }
  function settle() {
    for (const { sequence } of nodes) sequence.pulse();
    while (waiting.length > 0) deliver();
  }
  return { nodes, waiting, deliver, settle };
}

test('whatever is lost on the way, each node hears each item of the others once and in order', () => {
  const node = fc.nat(2);
  const step = fc.record({
    act: fc.constantFrom('add', 'pulse', 'deliver', 'deliver'),
    node,
    deaf: fc.array(node, { maxLength: 2 }),
  });
  fc.assert(
    fc.property(fc.array(step, { size: 'medium' }), (steps) => {
      const { nodes, deliver, settle } = network(3);
      for (const each of steps) {
        if (each.act === 'deliver') deliver(each.deaf);
        else nodes[each.node].sequence[each.act](each);
      }
      settle();
      for (const [id, { heard }] of nodes.entries()) {
        const said = steps.filter(({ act, node }) => act === 'add' && node !== id);
        const bySender = (items) =>
          items.toSorted((a, b) => a.node - b.node).map((item) => steps.indexOf(item));
        expect(bySender(heard)).toEqual(bySender(said));
      }
    }),
  );
});

test('a node that has missed more than is kept gets the latest 5,000, and goes on from there', () => {
  const {
    nodes: [sender, listener],
    waiting,
    settle,
  } = network(2);
  const items = Array.from({ length: 5_010 }, (_, index) => index);
  for (const item of items) sender.sequence.add(item);
  waiting.length = 0;
  settle();
  sender.sequence.add('next');
  settle();
  expect(listener.heard).toEqual([...items.slice(10), 'next']);
});
