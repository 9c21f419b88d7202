import { readQuery } from './read-query';

const { tag, title, attributes, problems } = readQuery(location.search);
const element = document.createElement(tag);
for (const [name, text] of attributes) element.setAttribute(name, text);
for (const problem of problems) console.error(`duck-pond: ${problem}`);
document.title = title;
document.querySelector('main')!.append(element);
