import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { isRecord } from '../../core/options';
import { hashText } from '../../core/random';
import { ENGINE_VERSION } from '../../pond/sim/step';
import { LabError } from '../run/lab-error';
import type { RunRecord } from '../run/record';
import type { Run } from '../run/run';
import { asDamage, checkRunRecord } from './check-record';
import { LAB_VERSION, migrateRecord } from './migrations';

const MAX_CODE_LENGTH = 30_000;
const MAX_RECORD_SIZE = 4_000_000;

/** `pond<format>.<engine>.<length>.<checksum>.<the record as deflated JSON, in base64url>` */
const CODE = /^pond(\d+)\.(\d+)\.(\d+)\.([\da-z]+)\.([\w-]*)/;

export interface OpenedLink {
  readonly record: RunRecord;
  /** Of the shared moment, to compare with the replay's. */
  readonly fingerprint: unknown;
  readonly otherEngine: boolean;
}

const checksum = (data: string): string => hashText(data).toString(36);

export function writeCode(run: Run): string {
  return encode({ ...run.record(), fingerprint: run.fingerprint() });
}

export function encode(contents: object, engine = ENGINE_VERSION): string {
  const json = strToU8(JSON.stringify(contents));
  if (json.length > MAX_RECORD_SIZE) throw new LabError('tooLongForLink');
  const base64 = btoa(strFromU8(deflateSync(json, { level: 9 }), true));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const code = `pond${LAB_VERSION}.${engine}.${data.length}.${checksum(data)}.${data}`;
  if (code.length > MAX_CODE_LENGTH) throw new LabError('tooLongForLink');
  return code;
}

/** Reads a link, or only its code, as people paste it: wrapped, quoted, escaped or inside a sentence. */
export function readLink(text: string): OpenedLink {
  if (text.length > MAX_CODE_LENGTH * 2) throw new LabError('tooLarge', `${MAX_CODE_LENGTH} characters`);
  const tidy = unescaped(text).replace(/[\s>\u00ad\u200b]/g, '');
  if (!tidy) throw new LabError('empty');
  // The page's own address may hold anything, so look only past it.
  const fragment = tidy.slice(tidy.lastIndexOf('#') + 1);
  const start = [...fragment.matchAll(/(^\W*|=)(?=pond\d+(\.|$))/g)].at(-1);
  if (!start) throw new LabError(/^[\w-]+=(p|po|pon|pond)?$/.test(fragment) ? 'cutOff' : 'foreign');
  const code = fragment.slice(start.index + start[0].length);
  // The checksum does not cover the version, and a 0 there has always been read as format 1.
  const version = Math.max(1, parseInt(code.slice(4)));
  if (version > LAB_VERSION) throw new LabError('newer');
  const [read, , engine, length, sum, rest] = CODE.exec(code) ?? [];
  if (rest === undefined) throw new LabError(/^[\da-z.]*$/.test(code) ? 'cutOff' : 'damaged');
  if (+length > MAX_CODE_LENGTH) throw new LabError('tooLarge', `${MAX_CODE_LENGTH} characters`);
  const data = rest.slice(0, +length);
  if (data.length < +length && !/\w/.test(code.slice(read!.length))) throw new LabError('cutOff');
  if (checksum(data) !== sum) throw new LabError('damaged', 'Some of its characters have changed.');

  const contents = decode(data);
  const otherEngine = +engine !== ENGINE_VERSION;
  const record = asDamage(() => checkRunRecord(migrateRecord(contents, version), otherEngine));
  return { record, fingerprint: isRecord(contents) && contents.fingerprint, otherEngine };
}

function decode(data: string): unknown {
  let json: Uint8Array;
  try {
    const packed = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
    json = inflateSync(packed, { out: new Uint8Array(MAX_RECORD_SIZE + 1) });
    if (json.length <= MAX_RECORD_SIZE) return JSON.parse(strFromU8(json));
  } catch {
    throw new LabError('damaged');
  }
  throw new LabError('tooLarge', `${MAX_RECORD_SIZE / 1e6} MB`);
}

/** Undoes percent-escapes, twice over for a link that a mail filter has wrapped in its own. */
function unescaped(text: string): string {
  return text.replace(/%(?:25)?([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

const field = (key: string): RegExp =>
  new RegExp(`([#?&])${encodeURIComponent(key).replace(/[.*()]/g, '\\$&')}=([^&]*)`);

/** The page's address with the code in its fragment, which no server sees. A hash router's route is kept. */
export function linkTo(page: string, key: string, code: string): string {
  const [address, ...rest] = page.split('#');
  const fragment = `#${rest.join('#')}`;
  const pair = `${encodeURIComponent(key)}=${code}`;
  if (field(key).test(fragment)) return address + fragment.replace(field(key), (_, mark) => mark + pair);
  if (!/^#[/!]/.test(fragment)) return `${address}#${pair}`;
  return `${address}${fragment}${fragment.includes('?') ? '&' : '?'}${pair}`;
}

/** This lab's part of a fragment, if it has one. */
export function findInFragment(fragment: string, key: string): string | undefined {
  const code = field(key).exec(fragment)?.[2];
  return code === undefined ? undefined : `#run=${code}`;
}
