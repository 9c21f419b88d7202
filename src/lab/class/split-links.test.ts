import { expect, test } from 'vitest';
import { Run } from '../run/run';
import { readLink, writeCode } from '../share/link';
import { NO_WORK } from '../share/work';
import { splitLinks } from './split-links';

const NAMES = ['Ana', 'Bo', 'Çem'];
const links = NAMES.map(
  (name) =>
    `https://school.example/lab.html?unit=2#lab=${writeCode(new Run({ seed: name }), 'lab', { ...NO_WORK, name })}`,
);
const students = (pasted) => splitLinks(pasted).map(({ text }) => readLink(text).work!.name);
const each = (write, between = '\n') => links.map((link, at) => write(link, NAMES[at])).join(between);

test.each([
  ['a plain column', each((link) => link)],
  [
    'Windows lines, blank ones and a byte-order mark',
    `\ufeff\r\n${each((link) => ` ${link}\u00a0`, '\r\n\r\n')}\r\n`,
  ],
  ['old Mac lines', each((link) => link, '\r')],
  ['two columns of a sheet, with a heading', `Name\tLink\n${each((link, name) => `${name}\t${link}\t7B`)}`],
  ['a form’s CSV', `"Time","Your name","Your link"\n${each((link, name) => `"9:04","${name}","${link}"`)}`],
  ['a CSV with semicolons', each((link, name) => `${name};${link};late`)],
  ['one row of a sheet', each((link) => link, '\t')],
  ['one line, with commas', each((link) => link, ', ')],
  ['a list in a mail', each((link, name) => `- ${name}: <${link}>.`)],
  ['mail that wraps and quotes', each((link) => link.replace(/.{1,60}/g, '> $&\n'), '')],
  [
    'a mail filter’s redirects',
    each((link) => `https://safe.example/?url=${encodeURIComponent(link)}&data=1`),
  ],
  ['codes alone', each((link) => link.split('#lab=')[1])],
  ['links from a disk', each((link) => link.replace('https://school.example', 'file:///C:/My%20work'))],
])('%s gives each student once', (_, pasted) => {
  expect(students(pasted)).toEqual(NAMES);
});

test('a line with a cut link or none keeps its place, and spoils no other', () => {
  const found = splitLinks([`Ana\t${links[0].slice(0, -9)}`, 'Dee\t', `Bo\t${links[1]}`].join('\n'));
  expect(found.map(({ line, beside }) => [line, beside])).toEqual([
    [1, 'Ana'],
    [2, 'Dee'],
    [3, 'Bo'],
  ]);
  expect(() => readLink(found[0].text)).toThrow('cut off');
  expect([found[1].text, readLink(found[2].text).work!.name]).toEqual(['', 'Bo']);
});
