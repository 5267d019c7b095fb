packages:
  - packages/*
  - apps/*
  - scripts
  - scripts/structure

# The root is the installable package, so the tools live in scripts/ and are hoisted for everyone.
publicHoistPattern:
  - "@biomejs/biome"
  - "@playwright/test"
  - "@types/node"
  - fast-check
  - knip
  - tsx
  - typescript
  - vitest

# dependency-cruiser parses with TypeScript's JavaScript API, which TypeScript 7 lacks.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: ~5.9.3

# No dependency needs a script, and the root's `prepare` would start the install over without end.
ignoreScripts: true
