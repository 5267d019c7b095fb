import fc from 'fast-check';

// A fixed seed makes a failing property fail again. Set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1894) });
