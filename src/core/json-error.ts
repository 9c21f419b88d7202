// Engines word their JSON errors differently, and some give no place, so we find it ourselves.

const SPACE = /[ \t\r\n]*/y;
const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const PLAIN_TEXT = /[ !#-[\]-\uffff]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

/** Where some text stops being JSON, as "line 3, column 14". */
export function placeOfJsonError(text: string): string {
  const offset = offsetOfError(text);
  let [line, lineStart] = [1, 0];
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) {
    line++;
    lineStart = at + 1;
  }
  return `line ${line}, column ${offset - lineStart + 1}`;
}

function offsetOfError(text: string): number {
  let at = text.length - text.trimStart().length;
  const skip = (pattern: RegExp): boolean => {
    pattern.lastIndex = at;
    if (!pattern.test(text)) return false;
    at = pattern.lastIndex;
    return true;
  };
  const take = (mark: string): boolean => skip(SPACE) && text[at] === mark && ++at > 0;
  const restOfString = (): boolean => {
    while (skip(PLAIN_TEXT) && skip(ESCAPE));
    return text[at] === '"' && ++at > 0;
  };

  const closers: string[] = [];
  for (;;) {
    if (closers.at(-1) === '}' && !(take('"') && restOfString() && take(':'))) return at;
    const closer = take('{') ? '}' : take('[') ? ']' : '';
    if (closer && !take(closer)) {
      closers.push(closer);
      continue;
    }
    if (!closer && !(take('"') ? restOfString() : skip(SCALAR))) return at;
    while (closers.length > 0 && take(closers[closers.length - 1])) closers.pop();
    if (closers.length === 0) skip(SPACE);
    if (closers.length === 0 || !take(',')) return at;
  }
}
