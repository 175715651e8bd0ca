import { readFileSync } from 'node:fs';
import { sourcePath } from '../../clients/cli.js';

/** The code blocks of docs/programmers/web.md that are in a language, in order. */
export function examples(language) {
  const page = readFileSync(sourcePath('docs/programmers/web.md'), 'utf8');
  return [...page.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms'))].map((match) => match[1]);
}
