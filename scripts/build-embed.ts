import { buildEmbed } from './build/embed';
import { root } from './lib/entries';

await buildEmbed(`${root}dist/embed`);
