const LENGTHS = { float: 1, vec2: 2, vec3: 3 } as const;

type Fields = Record<string, keyof typeof LENGTHS>;
/** Each field's name, and for a `vec2 place` also `placeX` and `placeY`. */
type NamesOf<Given extends Fields> = {
  [Name in keyof Given & string]: Given[Name] extends 'vec2' ? Name | `${Name}X` | `${Name}Y` : Name;
}[keyof Given & string];

export interface RecordLayout<Name extends string = string> {
  /** Where each field is, in numbers from the record's start. */
  readonly offsets: Readonly<Record<Name, number>>;
  /** The count of numbers in a record: a whole count of `vec4`s. */
  readonly stride: number;
  /** GLSL for a struct with the same fields. */
  readonly struct: string;
  /** A GLSL expression for that struct, given one for each of the record's `vec4`s. */
  read(vector: (index: number) => string): string;
}

export type FieldOf<Layout> = Layout extends RecordLayout<infer Name> ? Name : never;

/**
 * Names the numbers that a script writes and a shader reads. They travel packed in `vec4`s, because a
 * shader has only 16 attributes, but neither side needs to know in which.
 */
export function defineRecord<const Given extends Fields>(
  type: string,
  fields: Given,
): RecordLayout<NamesOf<Given>> {
  const entries = Object.entries(fields);
  const offsets: [string, number][] = [];
  let length = 0;
  for (const [name, kind] of entries) {
    offsets.push([name, length]);
    if (kind === 'vec2') offsets.push([`${name}X`, length], [`${name}Y`, length + 1]);
    length += LENGTHS[kind];
  }
  return {
    offsets: Object.fromEntries(offsets) as Record<NamesOf<Given>, number>,
    stride: Math.ceil(length / 4) * 4,
    struct: `struct ${type} { ${entries.map(([name, kind]) => `${kind} ${name};`).join(' ')} };`,
    read(vector) {
      const numbers = Array.from({ length }, (_, at) => `${vector(at >> 2)}.${'xyzw'[at & 3]}`);
      return `${type}(${entries.map(([, kind]) => `${kind}(${numbers.splice(0, LENGTHS[kind])})`)})`;
    },
  };
}

/** Declares numbers in GLSL, under the names that they have here. */
export function glslConstants(constants: Record<string, number>): string {
  return Object.entries(constants)
    .map(([name, value]) => `const float ${name} = float(${value});`)
    .join('');
}
