import { plural, t } from '@lingui/core/macro';

export const running = {
  lives: t`Lives`,
  livesCount: (count: number) => plural(count, { 0: 'No lives', one: '# life', other: '# lives' }),
  rules: (lives: number) => t`Words get harder. Lives: ${lives}.`,
  rising: t({ message: 'Rising', context: 'difficulty' }),
  livesLeft: (lives: number) => t`Lives left: ${lives}`,
  score: (score: number) => t`Score: ${score}`,
  over: t`The run is over`,
  missed: t`Words missed:`,
  best: (score: number) => t`Best score: ${score}`,
  newBest: t`A new best score!`,
  skipHelp: t`It costs a life.`,
  restarts: t`Other rules or words start a new run.`,
};
