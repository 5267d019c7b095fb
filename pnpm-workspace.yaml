packages:
  - packages/*
  - apps/*
  - scripts

# The root is the installable package, so the tools live in scripts/ and are hoisted for everyone.
publicHoistPattern:
  - "@biomejs/biome"
  - "@playwright/test"
  - "@types/node"
  - fast-check
  - tsx
  - typescript
  - vitest

# No dependency needs a script, and the root's `prepare` would start the install over without end.
ignoreScripts: true
