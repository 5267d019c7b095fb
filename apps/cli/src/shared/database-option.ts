import { Option } from 'commander';

export function databaseOption(): Option {
  const help = 'a SQLite file or a postgres:// URL (default: hangman.db in your data directory)';
  return new Option('--db <database>', help).env('DATABASE_URL');
}
